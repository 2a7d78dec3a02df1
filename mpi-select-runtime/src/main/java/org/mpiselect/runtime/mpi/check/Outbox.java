package org.mpiselect.runtime.mpi.check;

import java.util.function.LongPredicate;
import org.mpiselect.runtime.mpi.data.BufferView;
import org.mpiselect.runtime.mpi.data.Signature;

/** Sends a header before each message, and remembers the call until the receiver has dealt with it. */
final class Outbox {
    /** A rank that only sends must look for its receipts too. */
    private static final int SENDS_BETWEEN_LOOKS = 32;

    private final Mailbox mail;
    private final Reports reports;
    private final LongPredicate isExposed;

    Outbox(Mailbox mail, Reports reports, LongPredicate isExposed) {
        this.mail = mail;
        this.reports = reports;
        this.isExposed = isExposed;
        mail.on(Letter.Kind.RECEIPT, (from, letter) -> {
            while (letter.hasMore()) {
                reports.forget(letter.number());
            }
        });
    }

    void send(CheckedCall call, Context context, BufferView<?> data) {
        mail.lock();
        try {
            if (isExposed.test(context.id)) {
                return;
            }
            call.id = reports.publish(call);
            if (call.id % SENDS_BETWEEN_LOOKS == 0) {
                mail.deliverOne();
            }
            mail.send(
                    context.members.peers()[call.destination],
                    new Letter(Letter.Kind.HEADER)
                            .add(context.id)
                            .add(call.destinationTag)
                            .add(call.id)
                            .add(data.bytes())
                            .add(Signature.of(data.type(), data.bytes()))
                            .add(Portions.isUntyped(data.type())));
        } finally {
            mail.unlock();
        }
    }
}
