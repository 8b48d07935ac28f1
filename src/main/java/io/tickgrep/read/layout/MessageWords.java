package io.tickgrep.read.layout;

import io.tickgrep.read.json.Kind;
import io.tickgrep.read.json.Vocabulary;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Applies the names of {@link Meaning} and the rules in vendors.txt to single messages of JSON. */
record MessageWords() implements Vocabulary {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<Role> FLAGS = Set.of(Role.VOID, Role.VOID_LETTERS, Role.VOID_BITS);

    /** The keys of one object, with its values where those are known. */
    private record Sight(List<String> keys, List<String> texts) implements Vendors.Table {
        static Sight of(List<String> names, List<String> texts) {
            return new Sight(names.stream().map(Meaning::key).toList(), texts);
        }

        @Override
        public int width() {
            return keys.size();
        }

        @Override
        public String key(int column) {
            return keys.get(column);
        }

        @Override
        public List<String> values(int column) {
            return column < texts.size() ? List.of(texts.get(column)) : List.of();
        }

        @Override
        public boolean isUnknownText(int column) {
            return false;
        }
    }

    @Override
    public List<String> prices(List<String> keys) {
        List<String> known = keys.stream()
                .filter(key -> Meaning.of(key) == Meaning.TRADE || Meaning.of(key) == Meaning.CLOSE)
                .toList();
        return known.isEmpty() ? with(Role.PRICE_KEY, keys) : known;
    }

    @Override
    public List<String> otherPrices(List<String> keys) {
        return Stream.concat(prices(keys).stream(), with(Role.OTHER_PRICE_KEY, keys).stream())
                .toList();
    }

    @Override
    public boolean isSymbol(String key) {
        return Meaning.of(key) == Meaning.SYMBOL;
    }

    @Override
    public boolean isTime(String key) {
        return Meaning.of(key) == Meaning.TIME;
    }

    @Override
    public boolean isLabel(String key) {
        return Vendors.names(Role.LABEL, Meaning.key(key)) || isChannel(key);
    }

    @Override
    public boolean isChannel(String key) {
        return Vendors.names(Role.CHANNEL, Meaning.key(key));
    }

    @Override
    public boolean isFlag(String key) {
        return FLAGS.stream().anyMatch(role -> Vendors.names(role, Meaning.key(key)));
    }

    @Override
    public boolean isVoid(Map<String, String> row, List<String> flags) {
        List<String> names = List.copyOf(row.keySet());
        List<String> values = List.copyOf(row.values());
        return Vendors.find(Sight.of(names, values), FLAGS::contains).stream()
                .filter(mark -> flags.contains(names.get(mark.column())))
                .anyMatch(mark -> !mark.allows(values.get(mark.column())));
    }

    @Override
    public boolean isTypeName(String value) {
        return Vendors.names(Role.TYPE_NAME, Meaning.key(value));
    }

    @Override
    public Kind kindOfLabel(String value) {
        // Among other words, those in capitals are a symbol, as in trades.BOOK-USD.
        boolean hasCase = value.chars().anyMatch(Character::isLowerCase);
        List<String> words = BETWEEN_WORDS
                .splitAsStream(value)
                .filter(word -> !hasCase || word.length() < 3 || word.chars().anyMatch(Character::isLowerCase))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        if (has(words, Role.TICKER_WORD)) {
            return Kind.TICKER;
        }
        if (has(words, Role.TRADE_WORD)) {
            return Kind.TRADE;
        }
        return has(words, Role.BOOK_WORD) ? Kind.BOOK : Kind.PLAIN;
    }

    @Override
    public Kind kindOfStep(String key) {
        return Vendors.names(Role.BOOK_KEY, Meaning.key(key)) ? Kind.BOOK : kindOfLabel(key);
    }

    @Override
    public Kind kindOfKeys(List<String> keys) {
        if (!with(Role.TRADE_KEY, keys).isEmpty()) {
            return Kind.TRADE;
        }
        return with(Role.QUOTE_KEY, keys).isEmpty() ? Kind.PLAIN : Kind.QUOTED;
    }

    private static boolean has(List<String> words, Role role) {
        return words.stream().anyMatch(word -> Vendors.names(role, word));
    }

    private static List<String> with(Role role, List<String> keys) {
        return Vendors.find(Sight.of(keys, List.of()), role::equals).stream()
                .map(Mark::column)
                .distinct()
                .sorted()
                .map(keys::get)
                .toList();
    }
}
