package io.tickgrep.read.layout;

/**
 * Where a file's times are.
 *
 * @param column {@link RowRules#NONE} where row order is time order
 * @param clockColumn the time of day that is joined to the date, or {@link RowRules#NONE}
 * @param isDaily whether the times are days, with no time of day but midnight
 */
public record TimeChoice(int column, int clockColumn, boolean isDaily) {
    static final TimeChoice ROW_ORDER = new TimeChoice(RowRules.NONE, RowRules.NONE, false);

    public boolean isRowOrder() {
        return column == RowRules.NONE;
    }

    public boolean isJoined() {
        return clockColumn != RowRules.NONE;
    }
}
