package io.tickgrep.read.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the keys of a part show, whatever its values are. */
final class Contents {
    final List<Key> keys;

    /** The objects that have a key which is read as the price. */
    final List<Holder> holders = new ArrayList<>();

    /** Stands for the part where it has no such object. Its shape has prices only if the part has some other price. */
    final Holder rest;

    /** The slots of the values that say what kind of message it is. */
    final int[] labels;

    /** The path of a label that names a channel. */
    final Optional<String> channel;

    private final Map<String, Integer> slots = new HashMap<>();
    private final Vocabulary vocabulary;
    private final int width;

    Contents(Part part, JsonOptions options) {
        vocabulary = options.vocabulary();
        keys = part.keys().toList();
        width = part.isArray ? keys.size() : 0;
        Map<String, List<String>> names = new LinkedHashMap<>();
        for (int slot = 0; slot < keys.size(); slot++) {
            Key key = keys.get(slot);
            slots.put(key.path(), slot);
            if (!key.isList()) {
                names.computeIfAbsent(key.holder(), holder -> new ArrayList<>()).add(key.name());
            }
        }
        labels = IntStream.range(0, keys.size())
                .filter(slot -> vocabulary.isLabel(keys.get(slot).name()))
                .toArray();
        channel = keys.stream()
                .filter(key -> vocabulary.isChannel(key.name()))
                .map(Key::path)
                .findFirst();
        names.forEach((path, own) -> {
            List<String> prices = options.price() == null ? vocabulary.prices(own) : named(options.price(), path, own);
            if (!prices.isEmpty()) {
                holders.add(holder(path, prices, own));
            }
        });
        // The price of a trade's fee is one of the trade's columns.
        List<String> paths =
                holders.stream().map(holder -> holder.shape.holder()).toList();
        holders.removeIf(holder -> paths.stream()
                .anyMatch(path -> !path.equals(holder.shape.holder())
                        && holder.shape.holder().startsWith(path)));
        rest = names.entrySet().stream()
                .map(own -> holder(own.getKey(), vocabulary.otherPrices(own.getValue()), own.getValue()))
                .filter(holder -> holder.priceSlot >= 0)
                .findFirst()
                .orElseGet(() -> holder(part.path, List.of(), List.of()));
    }

    /** Or -1. */
    int slot(String path) {
        return slots.getOrDefault(path, -1);
    }

    private static List<String> named(String price, String path, List<String> own) {
        return own.stream()
                .filter(name -> name.equals(price) || price.equals(path + name))
                .toList();
    }

    private Holder holder(String path, List<String> prices, List<String> own) {
        Kind kindOfPath = Kind.PLAIN;
        for (String step : path.split("\\.", -1)) {
            Kind kind = vocabulary.kindOfStep(step);
            kindOfPath = kind == Kind.PLAIN ? kindOfPath : kind;
        }
        Shape shape = new Shape(
                prices.isEmpty() ? Kind.PLAIN : vocabulary.kindOfKeys(own),
                path,
                prices,
                List.copyOf(own),
                width,
                own.stream().anyMatch(vocabulary::isSymbol),
                own.stream().anyMatch(vocabulary::isTime));
        return new Holder(shape, kindOfPath, prices.isEmpty() ? -1 : slot(shape.path()));
    }
}
