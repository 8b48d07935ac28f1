package io.tickgrep.write.alert;

import io.tickgrep.fault.Cancellation;
import io.tickgrep.fault.Counts;
import io.tickgrep.fault.Refusal;
import io.tickgrep.wire.Block;
import io.tickgrep.write.format.JsonRows;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Holds the results of a scan, and posts them once it has ended well. */
public final class ScanAlerts {
    private final Alerts alerts;
    private final JsonRows json;
    private final List<Block> held = new ArrayList<>();
    private long rows;

    public ScanAlerts(Alerts alerts, List<String> columns) {
        this.alerts = alerts;
        json = new JsonRows(columns);
    }

    public void add(Block results) {
        rows += results.rows();
        if (rows <= alerts.most()) {
            held.add(new Block("", 0, results.rows(), results.bytes().clone()));
        }
    }

    /** Returns a line for the summary. */
    public String send(Consumer<String> notices) {
        if (rows > alerts.most()) {
            return "Sent no alerts, as " + Counts.of(rows, "result") + " would be a flood. Narrow the search to "
                    + Counts.of(alerts.most(), "result") + ", or choose some with --sort and --limit.";
        }
        Courier courier = new Courier(alerts, notices);
        courier.endRun();
        AlertIds ids = new AlertIds();
        long sent = 0;
        try {
            for (Block block : held) {
                for (String line : json.of(block)) {
                    courier.send(ids.alert(line));
                    sent++;
                }
            }
        } catch (Refusal refusal) {
            throw new Refusal(refusal.getMessage() + " The results were written, and " + sent + " of "
                    + Counts.of(rows, "alert") + " sent.");
        } catch (InterruptedException stop) {
            throw Cancellation.interrupted();
        }
        return "Sent " + Counts.of(sent, "alert") + ".";
    }
}
