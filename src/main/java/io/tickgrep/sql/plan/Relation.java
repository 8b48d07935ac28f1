package io.tickgrep.sql.plan;

import io.tickgrep.data.table.Field;
import io.tickgrep.fault.SafeText;
import io.tickgrep.sql.grammar.SqlParser.NameContext;
import io.tickgrep.sql.syntax.Names;
import io.tickgrep.sql.syntax.QueryText;
import io.tickgrep.sql.value.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** The columns that one step of a query hands to the next. It finds them by name, and notes which are used. */
final class Relation {
    private static final Map<String, String> OPTION_OF_ROLE =
            Map.of("SYMBOL", "--symbol-column", "TS", "--time-column", "PRICE", "--price-column");

    private final QueryText source;
    private final List<Attribute> attributes;
    private final Map<String, List<Attribute>> byKey = new HashMap<>();
    private final Map<Attribute, Integer> slots = new LinkedHashMap<>();
    private final Map<Attribute, Expression> fixedReaders = new HashMap<>();
    private final @Nullable IntFunction<Expression> slotReader;
    private Function<NameContext, @Nullable String> explanation = name -> null;

    /** @param slotReader reads the used attribute with that number; null to work each out where it is read */
    Relation(QueryText source, List<Attribute> attributes, @Nullable IntFunction<Expression> slotReader) {
        this.source = source;
        this.attributes = attributes;
        this.slotReader = slotReader;
        for (Attribute attribute : attributes) {
            attribute.names().stream()
                    .map(Names::key)
                    .distinct()
                    .forEach(key -> byKey.computeIfAbsent(key, unseen -> new ArrayList<>())
                            .add(attribute));
        }
    }

    static Relation ofInput(QueryText source, List<Field> fields, IntFunction<Expression> slotReader) {
        Relation input = new Relation(source, fields.stream().map(Attribute::of).toList(), slotReader);
        input.explainUnknown(name -> OPTION_OF_ROLE.containsKey(Names.key(name))
                ? "no column was recognised as " + SafeText.quote(Names.of(name)) + "; name it with "
                        + OPTION_OF_ROLE.get(Names.key(name)) + " or --columns, or use its own name"
                        + Names.choices(input.names())
                : null);
        return input;
    }

    List<Attribute> attributes() {
        return attributes;
    }

    /** Gives a better message, where it has one, for a name that is not here. */
    void explainUnknown(Function<NameContext, @Nullable String> better) {
        explanation = better;
    }

    @Nullable
    String explain(NameContext unknown) {
        return explanation.apply(unknown);
    }

    /** Its name now means only this one. */
    void prefer(Attribute attribute) {
        byKey.put(Names.key(attribute.name), List.of(attribute));
    }

    /** Has an attribute read some other way than from a slot. */
    void readWith(Attribute attribute, Expression reader) {
        fixedReaders.put(attribute, reader);
    }

    Attribute require(NameContext name) {
        Attribute found = find(name);
        if (found != null) {
            return found;
        }
        String better = explain(name);
        boolean mayBeText = name.getText().startsWith("\"")
                && Names.nearest(Names.of(name), names()).isEmpty();
        throw source.mistake(
                name,
                better != null
                        ? better
                        : "unknown column " + SafeText.quote(Names.of(name))
                                + (mayBeText ? " (text goes in 'single quotes')" : "")
                                + Names.advice(Names.of(name), names()));
    }

    /** An exact name comes first, then a name in another case, then an alias. */
    @Nullable
    Attribute find(NameContext name) {
        List<Attribute> candidates = byKey.getOrDefault(Names.key(name), List.of());
        List<Predicate<Attribute>> tests = List.of(
                each -> each.name.equals(Names.of(name)),
                each -> Names.key(each.name).equals(Names.key(name)),
                each -> true);
        for (Predicate<Attribute> test : tests) {
            List<Attribute> found = candidates.stream().filter(test).toList();
            if (found.size() > 1) {
                throw source.mistake(
                        name,
                        "there are several columns called " + SafeText.quote(Names.of(name))
                                + "; spell it in the case that the file does, or rename them with --columns or AS");
            }
            if (found.size() == 1) {
                return found.get(0);
            }
        }
        return null;
    }

    int slotOf(Attribute attribute) {
        return slots.computeIfAbsent(attribute, unseen -> slots.size());
    }

    Expression read(Attribute attribute) {
        Expression fixed = fixedReaders.get(attribute);
        if (fixed != null) {
            return fixed;
        }
        return slotReader == null ? attribute.producer.get() : slotReader.apply(slotOf(attribute));
    }

    Typed read(ParserRuleContext where, Attribute attribute) {
        return new Typed(where, attribute.type, read(attribute), attribute.origin, attribute.isClassifier);
    }

    /** What fills each slot. Ask once every reader of this relation is compiled, and before asking the step before. */
    List<Expression> producers() {
        return slots.keySet().stream()
                .map(attribute -> attribute.producer.get())
                .toList();
    }

    /** The field in each slot, where the slots are filled from the input. */
    List<Field> fields() {
        return slots.keySet().stream()
                .map(attribute -> Objects.requireNonNull(attribute.origin))
                .toList();
    }

    /** The one with this name or alias, in any case. */
    Optional<Attribute> called(String name) {
        return byKey.getOrDefault(Names.key(name), List.of()).stream().findFirst();
    }

    List<String> names() {
        return attributes.stream()
                .flatMap(attribute -> attribute.names().stream())
                .distinct()
                .toList();
    }
}
