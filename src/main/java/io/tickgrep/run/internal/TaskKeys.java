package io.tickgrep.run.internal;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;

/**
 * Finds a key that leads to each task of a keyed operator. A message sent under all of them reaches every task, in its
 * place among the records.
 */
public final class TaskKeys {
    private TaskKeys() {}

    /** Each is in the first key group of its task, so fewer tasks than were planned still get one each. */
    public static List<String> of(int tasks, int keyGroups) {
        List<String> keys = new ArrayList<>();
        for (int task = 0; task < tasks; task++) {
            int group = KeyGroupRangeAssignment.computeKeyGroupRangeForOperatorIndex(keyGroups, tasks, task)
                    .getStartKeyGroup();
            int number = 0;
            while (KeyGroupRangeAssignment.assignToKeyGroup(Integer.toString(number), keyGroups) != group) {
                number++;
            }
            keys.add(Integer.toString(number));
        }
        return keys;
    }
}
