package io.tickgrep.run.host;

import io.tickgrep.fault.Refusal;
import java.util.regex.Pattern;
import org.apache.flink.runtime.util.EnvironmentInformation;

/** Which versions of Flink a cluster may have. What is not known to fail is tried, as it may well work. */
public final class FlinkVersions {
    private static final Pattern TOO_OLD = Pattern.compile("1\\.1?\\d\\b");

    private FlinkVersions() {}

    static void refuseTooOld(String version) {
        if (TOO_OLD.matcher(version).lookingAt()) {
            throw new Refusal("a search needs Flink 1.20 or later: " + advice(version));
        }
    }

    /** Flink 1 lacks the call by which a client that stays attached gets each match at once. */
    public static void refuseTooOldToFollow(boolean isDetached) {
        refuseTooOldToFollow(isDetached, EnvironmentInformation.getVersion());
    }

    static void refuseTooOldToFollow(boolean isDetached, String version) {
        if (!isDetached && version.startsWith("1.")) {
            throw new Refusal("--follow needs Flink 2.0 or later, unless it is submitted with flink run -d and writes"
                    + " to a topic: " + advice(version));
        }
    }

    static String advice(String version) {
        return "this is Flink " + version + ", and tickgrep is tested on Flink 2.2.";
    }
}
