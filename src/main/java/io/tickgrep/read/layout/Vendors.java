package io.tickgrep.read.layout;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Applies the table in vendors.txt, whose head gives its notation, to the columns of a file. */
final class Vendors {
    private static final List<Rule> RULES = read();
    private static final Pattern NUMBER = Pattern.compile("[-+\\d., ]+");

    /** What the rules are applied to: the head of a file, or one message. */
    interface Table {
        int width();

        /** The column's name without its case, spacing and brackets. */
        String key(int column);

        List<String> values(int column);

        boolean isUnknownText(int column);

        default boolean isFeed() {
            return false;
        }

        default List<Integer> where(IntPredicate test) {
            return IntStream.range(0, width()).filter(test).boxed().toList();
        }
    }

    private record Rule(Role role, Names names, List<Sign> signs, Set<String> codes) {}

    /** The columns that a rule is about. Each of a run's files is tried against all, so they are one regex first. */
    private record Names(Pattern any, List<Pattern> each) {
        static Names parse(String text) {
            String regex = text.equals("*") ? ".*" : text;
            return new Names(
                    Pattern.compile(regex.replace('/', '|')),
                    text.equals("*")
                            ? List.of()
                            : Stream.of(regex.split("/")).map(Pattern::compile).toList());
        }

        List<Integer> in(Table columns) {
            if (each.isEmpty()) {
                return columns.where(columns::isUnknownText);
            }
            List<Integer> named =
                    columns.where(column -> any.matcher(columns.key(column)).matches());
            return each.stream()
                    .flatMap(name -> named.stream()
                            .filter(column -> name.matcher(columns.key(column)).matches()))
                    .toList();
        }
    }

    /** Something that a file shows. With no names it is about the rule's own column. */
    private record Sign(
            boolean isWanted,
            boolean mayComeLater,
            @Nullable Names names,
            @Nullable Pattern value) {
        static Sign parse(String text) {
            String[] parts = text.replaceFirst("^!", "").split("[=~]", 2);
            return new Sign(
                    !text.startsWith("!"),
                    text.startsWith("~"),
                    parts[0].isEmpty() ? null : Names.parse(parts[0]),
                    parts.length == 1 ? null : Pattern.compile(parts[1], Pattern.CASE_INSENSITIVE));
        }

        boolean holds(Table columns, int own) {
            List<Integer> named = names == null ? List.of(own) : names.in(columns);
            return isWanted
                    == named.stream()
                            .anyMatch(column -> value == null
                                    || columns.values(column).stream().anyMatch(value.asMatchPredicate()));
        }
    }

    private Vendors() {}

    /** In the order of the table, and of the names in a rule. */
    static List<Mark> find(Table columns, Predicate<Role> isWanted) {
        return RULES.stream()
                .filter(rule -> isWanted.test(rule.role))
                .flatMap(rule ->
                        rule.names.in(columns).stream().flatMap(column -> apply(rule, columns, column).stream()))
                .toList();
    }

    /** Whether some rule of the role is about this name, whatever else it asks for. */
    static boolean names(Role role, String key) {
        return RULES.stream()
                .anyMatch(
                        rule -> rule.role == role && rule.names.any.matcher(key).matches());
    }

    /** A rule about void prints, or a feed's ~ sign, that the first values do not bear out is left to each row's value. */
    private static Optional<Mark> apply(Rule rule, Table columns, int column) {
        List<Sign> lacking =
                rule.signs.stream().filter(sign -> !sign.holds(columns, column)).toList();
        if (lacking.isEmpty()) {
            return Optional.of(new Mark(rule.role, column, rule.codes, null));
        }
        Sign sign = lacking.get(0);
        boolean mayHoldLater = (rule.role == Role.VOID_LETTERS || (sign.mayComeLater && columns.isFeed()))
                && lacking.size() == 1
                && sign.names == null
                && columns.values(column).stream().noneMatch(NUMBER.asMatchPredicate());
        return mayHoldLater && sign.value != null
                ? Optional.of(new Mark(rule.role, column, rule.codes, "(?i)" + sign.value.pattern()))
                : Optional.empty();
    }

    private static List<Rule> read() {
        return Uncheck.get(() -> IOUtils.toString(
                        () -> Vendors.class.getResourceAsStream("vendors.txt"), StandardCharsets.UTF_8))
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> parse(line.split(" {2,}")))
                .toList();
    }

    private static Rule parse(String[] fields) {
        return new Rule(
                Role.valueOf(fields[0]),
                Names.parse(fields[1]),
                Arrays.stream(fields[2].split(" "))
                        .filter(sign -> !sign.equals("-"))
                        .map(Sign::parse)
                        .toList(),
                fields.length > 3 ? Set.of(fields[3].split(" ")) : Set.of());
    }
}
