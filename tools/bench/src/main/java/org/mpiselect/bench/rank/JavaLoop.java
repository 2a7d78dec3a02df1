package org.mpiselect.bench.rank;

import java.util.ArrayList;
import java.util.List;
import org.mpiselect.Communicator;
import org.mpiselect.MpiBuffer;
import org.mpiselect.Op;
import org.mpiselect.Request;

/** The loops on our public API. {@link LoopFactory} copies this class, so it must have no lambda or inner class. */
final class JavaLoop implements Loop {
    private final Operation operation;
    private final Communicator world;
    private final boolean leads;
    private final int peer;
    private final int count;
    private final MpiBuffer<Double> send;
    private final MpiBuffer<Double> receive;
    private final List<MpiBuffer<Double>> window = new ArrayList<>();
    private final MpiBuffer<Double> receipt;

    JavaLoop(Exchange exchange) {
        operation = exchange.operation();
        world = exchange.world();
        leads = world.rank() == 0;
        peer = exchange.peer();
        count = exchange.count();
        send = exchange.send().buffer();
        receive = exchange.receive().buffer();
        for (long i = 0; i < exchange.window(); i++) {
            window.add((leads ? send : receive).slice(i * count, count));
        }
        receipt = (leads ? receive : send).slice(0, 1);
    }

    @Override
    public void run(int iterations) {
        for (int i = 0; i < iterations; i++) {
            switch (operation) {
                case LATENCY -> pingPong();
                case BANDWIDTH -> stream();
                case ALL_REDUCE -> world.allReduce(send, receive, Op.SUM);
                case BROADCAST -> world.broadcast(receive, i % world.size());
                case SEND_RECEIVE ->
                    Exchange.checkCount(
                            world.sendReceive(send, peer, Exchange.TAG, receive, peer, Exchange.TAG)
                                    .count(),
                            count);
                case NONBLOCKING -> exchangeWithRequests();
            }
        }
    }

    private void pingPong() {
        if (leads) {
            world.send(send, peer, Exchange.TAG);
        }
        Exchange.checkCount(world.receive(receive, peer, Exchange.TAG).count(), count);
        if (!leads) {
            world.send(send, peer, Exchange.TAG);
        }
    }

    private void exchangeWithRequests() {
        Request arrival = world.iReceive(receive, peer, Exchange.TAG);
        Exchange.checkCount(
                Request.awaitAll(arrival, world.iSend(send, peer, Exchange.TAG))
                        .get(0)
                        .count(),
                count);
    }

    private void stream() {
        List<Request> requests = new ArrayList<>(window.size());
        for (MpiBuffer<Double> message : window) {
            requests.add(
                    leads ? world.iSend(message, peer, Exchange.TAG) : world.iReceive(message, peer, Exchange.TAG));
        }
        Request.awaitAll(requests);
        if (leads) {
            Exchange.checkCount(world.receive(receipt, peer, Exchange.TAG).count(), 1);
        } else {
            world.send(receipt, peer, Exchange.TAG);
        }
    }
}
