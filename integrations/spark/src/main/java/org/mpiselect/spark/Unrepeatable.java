package org.mpiselect.spark;

import org.apache.spark.Partition;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.DeterministicLevel;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Enumeration;
import scala.collection.Iterator;

/**
 * Tells Spark that what is made of these rows may differ from run to run, as it does when ranks take messages as they
 * come. After losing a shuffle's files, Spark would otherwise keep what it has made of the first run and add the rest
 * from a second, and so lose some rows and double others.
 */
final class Unrepeatable<T extends @Nullable Object> extends RDD<T> {
    private static final long serialVersionUID = 1;

    Unrepeatable(RDD<T> rows) {
        super(rows, rows.elementClassTag());
    }

    @Override
    public Partition[] getPartitions() {
        return firstParent(elementClassTag()).partitions();
    }

    @Override
    public Iterator<T> compute(Partition partition, TaskContext context) {
        return firstParent(elementClassTag()).iterator(partition, context);
    }

    @Override
    public Enumeration.Value getOutputDeterministicLevel() {
        return DeterministicLevel.INDETERMINATE();
    }
}
