package io.tickgrep.run.internal;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenCustomHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.cep.nfa.sharedbuffer.EventId;
import org.apache.flink.cep.nfa.sharedbuffer.NodeId;
import org.apache.flink.runtime.state.KeyedStateBackend;
import org.apache.flink.shaded.guava33.com.google.common.cache.AbstractCache;
import org.apache.flink.shaded.guava33.com.google.common.cache.CacheStats;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.sorted.state.BatchExecutionKeyedStateBackend;
import org.apache.flink.util.FlinkRuntimeException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Replaces the two caches of a CEP operator, which cuts its time to a third. They spare a disk-based state backend, and
 * are filled and flushed for every event. Flink has no option for this, so it is done by reflection. On a Flink with
 * other fields the caches stay, and only speed is lost.
 */
final class CepCaches {
    private CepCaches() {}

    /** Between two events, when the caches are empty. Returns whether it worked. */
    static boolean replace(Object cepOperator) {
        try {
            KeyedStateBackend<?> backend = ((AbstractStreamOperator<?>) cepOperator).getKeyedStateBackend();
            Object buffer = FieldUtils.readField(cepOperator, "partialMatches", true);
            FieldUtils.writeField(
                    buffer, "entryCache", cache(backend, FieldUtils.readField(buffer, "entries", true)), true);
            FieldUtils.writeField(
                    buffer,
                    "eventsBufferCache",
                    cache(backend, FieldUtils.readField(buffer, "eventsBuffer", true)),
                    true);
            return true;
        } catch (IllegalAccessException | RuntimeException | LinkageError otherFlink) {
            LoggerFactory.getLogger(CepCaches.class).warn("CEP keeps its caches, and runs at half speed", otherFlink);
            return false;
        }
    }

    private static Object cache(KeyedStateBackend<?> backend, Object state) {
        if (!(backend instanceof BatchExecutionKeyedStateBackend)) {
            return new StateItself<>((MapState<?, ?>) state);
        }
        OneKey cache = new OneKey();
        backend.registerKeySelectionListener(key -> cache.entries.clear());
        return cache;
    }

    /** It never has anything to flush. */
    private abstract static class Unflushed<K, V> extends AbstractCache<K, V> {
        private final ConcurrentMap<K, V> nothing = new ConcurrentHashMap<>();

        @Override
        public ConcurrentMap<K, V> asMap() {
            return nothing;
        }

        /** CEP logs these now and then. */
        @Override
        public CacheStats stats() {
            return new SimpleStatsCounter().snapshot();
        }
    }

    /** A batch job has one key at a time and no checkpoints, so this can stand in for the state. */
    private static final class OneKey extends Unflushed<Object, Object> {
        final Map<Object, Object> entries = new Object2ObjectOpenCustomHashMap<>(new ByEventNumber());

        @Override
        public @Nullable Object getIfPresent(Object key) {
            return entries.get(key);
        }

        @Override
        public void put(Object key, Object value) {
            entries.put(key, value);
        }

        @Override
        public void invalidate(Object key) {
            entries.remove(key);
        }
    }

    /** CEP's own hash codes box their fields, and take a fifth of its time. */
    private static final class ByEventNumber implements Hash.Strategy<Object> {
        @Override
        public int hashCode(Object key) {
            return (key instanceof NodeId node ? node.getEventId() : (EventId) key).getId();
        }

        @Override
        public boolean equals(Object one, @Nullable Object other) {
            return other != null && Objects.equals(one, other);
        }
    }

    private static final class StateItself<K, V> extends Unflushed<K, V> {
        private final MapState<K, V> state;

        StateItself(MapState<K, V> state) {
            this.state = state;
        }

        @Override
        @SuppressWarnings("unchecked") // CEP asks with the state's own keys.
        public @Nullable V getIfPresent(Object key) {
            try {
                return state.get((K) key);
            } catch (Exception failure) {
                throw new FlinkRuntimeException(failure);
            }
        }

        @Override
        public void put(K key, V value) {
            try {
                state.put(key, value);
            } catch (Exception failure) {
                throw new FlinkRuntimeException(failure);
            }
        }

        /** CEP removes the key from the state itself. */
        @Override
        public void invalidate(Object key) {}
    }
}
