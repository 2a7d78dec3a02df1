package org.mpiselect.djl;

import ai.djl.training.Trainer;
import ai.djl.training.dataset.Batch;
import ai.djl.training.dataset.RandomAccessDataset;
import ai.djl.translate.Batchifier;
import ai.djl.translate.TranslateException;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;

/** Loads one rank's batches of an epoch, and tells the size of each as it hands it out. */
final class ShardBatches implements Iterator<Batch> {
    private final Iterator<Batch> loaded;
    private final ShardSampler sampler;
    private final IntConsumer sizeListener;
    private long index;

    ShardBatches(Trainer trainer, RandomAccessDataset dataset, ShardSampler sampler, IntConsumer sizeListener) {
        this.sampler = sampler;
        this.sizeListener = sizeListener;
        try {
            loaded = dataset.getData(
                            trainer.getManager(),
                            sampler,
                            trainer.getExecutorService().orElse(null))
                    .iterator();
        } catch (IOException | TranslateException e) {
            throw new IllegalStateException("The dataset cannot be read: " + e, e);
        }
    }

    @Override
    public boolean hasNext() {
        return loaded.hasNext();
    }

    @Override
    public Batch next() {
        Batch batch = sampler.hasRowsIn(index++) ? loaded.next() : withSizeZero(loaded.next());
        sizeListener.accept(batch.getSize());
        return batch;
    }

    private static Batch withSizeZero(Batch borrowed) {
        return new Batch(
                borrowed.getManager(),
                borrowed.getData(),
                borrowed.getLabels(),
                0,
                Batchifier.STACK,
                Batchifier.STACK,
                borrowed.getProgress(),
                borrowed.getProgressTotal(),
                List.of());
    }
}
