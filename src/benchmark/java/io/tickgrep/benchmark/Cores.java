package io.tickgrep.benchmark;

import static io.tickgrep.benchmark.Contender.tickgrep;
import static io.tickgrep.benchmark.Workloads.MILLION;
import static io.tickgrep.benchmark.Workloads.SYMBOLS;

import java.nio.file.Path;
import java.util.Locale;

/** How much of a run more cores would not shorten. Other parts check the answers of these runs. */
final class Cores {
    private Cores() {}

    static void run() throws Exception {
        Path ticks = Workloads.randomWalk(100 * MILLION, SYMBOLS);
        Workloads.cache(ticks);
        // It starts Java, and finds the file's layout.
        double planning = Measurement.of(
                        tickgrep("planning", ticks, "--inspect").times(5))
                .seconds();
        System.out.println("\n### The steps that have one task, a hundred million ticks\n");
        System.out.println("| run | seconds | planning | last step | processor seconds of the rest | cores for half |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        print(tickgrep("v-shape --min-drop " + Peers.DEEP, ticks, "--min-drop", Peers.DEEP), planning);
        print(tickgrep("the V in SQL", ticks, "--sql", Peers.V_QUERY), planning);
    }

    /** With so many cores, the rest would take as long as these two steps. */
    private static void print(Contender contender, double planning) throws Exception {
        Measurement run = Measurement.once(contender, true);
        double alone = planning + run.lastStepSeconds();
        double shared = (run.seconds() - alone) * run.busyCores();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.2f | %.2f | %.1f | %.0f |%n",
                contender.name(),
                run.seconds(),
                planning,
                run.lastStepSeconds(),
                shared,
                shared / alone);
    }
}
