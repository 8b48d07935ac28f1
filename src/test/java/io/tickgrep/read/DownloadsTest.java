package io.tickgrep.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.clean.TickParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a market's trades were downloaded, they come out once each and in their order. */
class DownloadsTest {
    private static final int TRADES = 120;

    @TempDir
    private Path folder;

    private record Trade(int id, long time, int price) {}

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void downloadsMayOverlapAndComeInAnyOrder(int seed) throws IOException {
        Random random = new Random(seed);
        List<Trade> trades = new ArrayList<>(List.of(new Trade(1, 1_700_000_000, 5000)));
        while (trades.size() < TRADES) {
            Trade last = trades.get(trades.size() - 1);
            trades.add(new Trade(last.id + 1, last.time + random.nextInt(2), last.price + random.nextInt(41) - 20));
        }
        boolean hasIds = random.nextBoolean();
        boolean isNewestFirst = random.nextBoolean();
        boolean isJoined = random.nextBoolean();
        List<String> downloads = new ArrayList<>();
        for (int start = 0; start < TRADES; start += 30) {
            List<Trade> part =
                    new ArrayList<>(trades.subList(start, Math.min(TRADES, start + 42 + random.nextInt(30))));
            if (isNewestFirst) {
                Collections.reverse(part);
            }
            downloads.add(text(part, hasIds));
        }
        if (!isJoined) {
            Collections.shuffle(downloads, random);
        }
        for (int index = 0; index < downloads.size(); index++) {
            Files.writeString(
                    folder.resolve((isJoined ? 0 : index) + ".csv"),
                    downloads.get(index),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }

        assertThat(Cleaning.ticks(Reading.open(folder).planTicks(1, TickParts.NONE))
                        .items())
                .extracting(tick -> tick.price().intValue())
                .isEqualTo(trades.stream().map(Trade::price).toList());
    }

    private static String text(List<Trade> trades, boolean hasIds) {
        StringBuilder text = new StringBuilder("symbol,time,price" + (hasIds ? ",trade_id\n" : "\n"));
        trades.forEach(
                trade -> text.append("OAK," + trade.time + "," + trade.price + (hasIds ? "," + trade.id : "") + "\n"));
        return text.toString();
    }
}
