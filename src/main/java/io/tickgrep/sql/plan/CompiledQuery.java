package io.tickgrep.sql.plan;

import io.tickgrep.data.table.FieldUse;
import io.tickgrep.data.table.Ranking;
import io.tickgrep.data.table.SortKey;
import io.tickgrep.sql.match.PartitionScan;
import io.tickgrep.sql.prepare.Stage;
import io.tickgrep.sql.prepare.TextOrder;
import java.util.List;

/**
 * A query that one thread can run.
 *
 * @param partitionFields the fields that tell one table of the input from another
 * @param rowFields the columns of such a table
 * @param stages what makes partitions of such a table; none where it is a partition as it stands
 * @param resultColumns a result row's cells, with the ranking's hidden ones last
 */
public record CompiledQuery(
        List<FieldUse> partitionFields,
        List<FieldUse> rowFields,
        List<SortKey> order,
        List<TextOrder> textOrders,
        List<Stage> stages,
        PartitionScan scan,
        List<ResultColumn> resultColumns,
        Ranking ranking,
        boolean isPartitioned,
        boolean givesOneRow,
        Streaming streaming) {}
