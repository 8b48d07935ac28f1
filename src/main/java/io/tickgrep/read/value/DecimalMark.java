package io.tickgrep.read.value;

/** How a column writes its numbers. */
public enum DecimalMark {
    /** 1,234.5 */
    POINT('.', ','),
    /** 1.234,5 */
    COMMA(',', '.'),
    /** 1234.5, in a file that gives no hint of what a comma would mean. */
    PLAIN('.', ' ');

    final char decimal;
    final char grouping;

    DecimalMark(char decimal, char grouping) {
        this.decimal = decimal;
        this.grouping = grouping;
    }
}
