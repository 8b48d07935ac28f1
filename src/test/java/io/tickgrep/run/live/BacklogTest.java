package io.tickgrep.run.live;

import static org.assertj.core.api.Assertions.assertThat;

import io.tickgrep.data.table.Row;
import io.tickgrep.data.table.Tag;
import io.tickgrep.wire.RowDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private final Map<String, List<Long>> sent = new HashMap<>();
    private int items;
    private final Backlog backlog = new Backlog(2, 1, false, item -> {
        items++;
        RowDecoder.forEachRow(
                item.toBlock(),
                1,
                row -> sent.computeIfAbsent(item.key(), first -> new ArrayList<>())
                        .add(row.value(0)));
    });

    @Test
    void eachSymbolKeepsItsOrderThroughBacklogsLeapsAndLulls() {
        Random random = new Random(1);
        Map<String, List<Long>> given = new HashMap<>();
        Row row = new Row(2);
        for (long number = 0; number < 300_000; number++) {
            row.setText(0, "S" + random.nextInt(50));
            row.set(1, Tag.INSTANT, number);
            given.computeIfAbsent(row.text(0), first -> new ArrayList<>()).add(number);
            backlog.add(row, random.nextInt(2), random.nextInt(1000) == 0 ? new Leap(0, number) : null);
            if (number == 150_000 && backlog.lull(0)) {
                backlog.flush();
            }
        }
        backlog.flush();

        assertThat(sent).isEqualTo(given);
        assertThat(items).isBetween(100_000, 110_000);
    }

    @Test
    void aFeedThatKeepsUpIsNotHeld() {
        Row row = new Row(2);
        row.setText(0, "A");
        for (int number = 1; number <= 100_000; number++) {
            backlog.add(row, 0, null);
            assertThat(items).isEqualTo(number);
            assertThat(number % 1000 == 0 && backlog.lull(0)).isFalse();
        }
    }
}
