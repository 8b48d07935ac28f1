package io.tickgrep.read.file;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Kinds of file, known by their first bytes, as a pipe has no name and a name may lie. */
enum Signature {
    GZIP("it is compressed twice. Unpack it first.", "\u001f\u008b"),
    ZSTD("it is compressed twice. Unpack it first.", "(\u00b5/\u00fd", "P*M\u0018"),
    ZIP("it is an archive or a workbook inside an archive. Unpack it first.", "PK\3\4", "PK\5\6"),
    WORKBOOK("it is a workbook. Save the sheet as CSV.", "\u00d0\u00cf\u0011\u00e0"),
    ARROW("it is an Arrow or Feather file. Save it as Parquet or CSV.", "ARROW1\0"),
    PARQUET(""),
    OTHER_ARCHIVE(
            "only gzip, zstd and zip are unpacked. Unpack it first.",
            "\u00fd7zXZ",
            "7z\u00bc\u00af",
            "Rar!\u001a",
            "BZh91AY"),
    TEXT("");

    static final int SIGNATURE_BYTES = 8;

    private final String advice;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> signatures;

    Signature(String advice, String... signatures) {
        this.advice = advice;
        this.signatures = List.of(signatures);
    }

    static Signature of(byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        // The letters alone might be a ticker.
        if ((start.startsWith("PAR1") || start.startsWith("PARE"))
                && start.chars().limit(SIGNATURE_BYTES).anyMatch(code -> code < '\t' || (code > '\r' && code < ' '))) {
            return PARQUET;
        }
        for (Signature format : values()) {
            for (String signature : format.signatures) {
                if (start.startsWith(signature)) {
                    return format;
                }
            }
        }
        return TEXT;
    }

    /** What to tell a user when this turns up where text should be. */
    String advice() {
        return advice;
    }
}
