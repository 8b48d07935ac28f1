package io.tickgrep.read.layout;

import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table with a column of times, and then a column of closes, or a set such as AAPL.Close, for each ticker. */
final class WideTable {
    private static final Pattern TICKER = Pattern.compile(
            "[_^]?[A-Z\\d][A-Z\\d&.=^/:_-]*( [A-Z]{1,2})?( Equity| Index| Curncy| Comdty)?|(s[hz]\\.?)\\d{6}");
    private static final Pattern SMALL_TICKER = Pattern.compile("[a-z]{1,5}([.-][a-z]{1,4})?");
    private static final String FIELD = "(?<field>(?i:adj[ _.]?close|adjusted|open|high|low|close|volume))";
    private static final List<Pattern> LABELS =
            List.of(Pattern.compile("(?<ticker>.+?)[ _.]" + FIELD), Pattern.compile(FIELD + "[ _.](?<ticker>.+)"));
    private static final Pattern NO_TICKER = Pattern.compile(
            "(?i)\\d\\d?\\.?|value|rate|level|index|adj(usted)?|prev(ious)?|pre|prior|bid|ask|mid|offer|price|time|date");

    private record Label(String ticker, String field) {}

    private WideTable() {}

    /** The same columns, with a lane for each ticker and a column for each of its fields, if the table is one. */
    static Columns widen(Columns flat) {
        int first = flat.width() > 1 && flat.meaning(1) == Meaning.TIME ? 2 : 1;
        List<Integer> others = IntStream.range(first, flat.width()).boxed().toList();
        if (others.isEmpty()
                || flat.options().priceColumn() != null
                || flat.options().symbolColumn() != null
                || !(flat.meaning(0) == Meaning.TIME || flat.profile(first - 1).holdsDates())
                || !others.stream().map(flat::profile).allMatch(WideTable::isNumbers)) {
            return flat;
        }
        List<Label> labels = labels(flat, others);
        List<String> tickers = labels.stream().map(Label::ticker).toList();
        List<String> fields = labels.stream().map(Label::field).toList();
        List<Lane> lanes = Lane.byTicker(flat.width(), first, tickers, fields);
        // R writes AAPL.Close for one ticker too, while PX_OPEN and PX_CLOSE are an ordinary file's.
        if (lanes.isEmpty()
                || (lanes.size() == 1 && others.size() > 1 && !flat.names().contains(tickers.get(0) + ".Close"))
                || fields.stream().noneMatch(field -> Meaning.of(field) == Meaning.CLOSE)) {
            return flat;
        }
        List<String> names = new ArrayList<>(flat.names());
        fields.stream().distinct().forEach(names::add);
        return new Columns(flat.file(), flat.options(), names, lanes, flat.rows());
    }

    private static boolean isNumbers(Profile profile) {
        return profile.isEmpty() || profile.isMostly(Trait.NUMBER);
    }

    /** None unless every column has one. */
    private static List<Label> labels(Columns flat, List<Integer> others) {
        List<String> names = others.stream().map(flat.names()::get).toList();
        for (Pattern label : names.size() > 1 ? LABELS : List.<Pattern>of()) {
            List<Matcher> matches = names.stream().map(label::matcher).toList();
            if (matches.stream()
                    .allMatch(match -> match.matches()
                            && !NO_TICKER.matcher(match.group("ticker")).matches())) {
                return matches.stream()
                        .map(match -> new Label(match.group("ticker"), match.group("field")))
                        .toList();
            }
        }
        // LOW, OPEN and COIN are tickers too, so among many a few may read as names of columns.
        List<Meaning> known = others.stream()
                .map(flat::meaning)
                .filter(meaning -> meaning != Meaning.UNKNOWN)
                .toList();
        boolean hasPrice = known.contains(Meaning.CLOSE) || known.contains(Meaning.TRADE);
        boolean areTickers = names.stream().allMatch(TICKER.asMatchPredicate())
                || (known.isEmpty() && names.size() > 1 && names.stream().allMatch(SMALL_TICKER.asMatchPredicate()));
        return areTickers
                        && !names.stream().allMatch(NO_TICKER.asMatchPredicate())
                        && (hasPrice ? 50 : 3) * known.size() <= names.size()
                        && names.stream().distinct().count() == names.size()
                ? names.stream().map(name -> new Label(name, "Close")).toList()
                : List.of();
    }
}
