package org.mpiselect.spark;

import java.io.Serializable;
import org.apache.spark.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * What the driver asks of every rank. Executors pass it on without opening the plan.
 *
 * @param serializer the application's, unless that is Java's
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RankWork(String taskClass, byte[] plan, @Nullable Serializer serializer) implements Serializable {
    /** Returns a format for the rows that go one way, and for one thread at a time. */
    RowFormat newRowFormat() {
        return serializer == null ? new JavaRowFormat() : RowFormat.of(serializer.newInstance());
    }
}
