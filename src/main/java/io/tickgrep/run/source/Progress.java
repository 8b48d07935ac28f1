package io.tickgrep.run.source;

/** How far a running job has come in one of its phases. */
public record Progress(Phase phase, long done, long total) {
    public static final String BYTES_READ = "bytes read";
    public static final String ROWS_READ = "rows read";
    public static final String ROWS_SEARCHED = "rows searched";

    public enum Phase {
        /** Counted in bytes. */
        READING,
        /** Counted in rows of input. */
        MATCHING,
        /** Counted in rows of results. */
        WRITING
    }
}
