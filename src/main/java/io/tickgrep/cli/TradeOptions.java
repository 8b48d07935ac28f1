package io.tickgrep.cli;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.fault.SafeText;
import io.tickgrep.find.catalog.OptionValues;
import io.tickgrep.find.series.Amount;
import io.tickgrep.study.TradeRules;
import io.tickgrep.study.TradeRules.Distance;
import io.tickgrep.study.TradeRules.Unit;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Reads {@code --trades} and its rules. */
final class TradeOptions {
    @Option(
            names = "--trades",
            description = "Trade each match from the next open to its stop or target, and add the result.")
    private boolean trades;

    @Option(names = "--stop", paramLabel = "SIZE", description = "Leave a trade at this loss: 5%%, 0.5 or 2atr.")
    private @Nullable String stop;

    @Option(names = "--target", paramLabel = "SIZE", description = "Leave it at this gain: 5%%, 2atr or 2R.")
    private @Nullable String target;

    @Option(names = "--hold", paramLabel = "N|TIME", description = "Leave it after this long: 10 (ticks) or 2h.")
    private @Nullable String hold;

    @Option(names = "--cost", paramLabel = "SIZE", description = "Pay this to enter and again to leave: 0.1%% or 0.01.")
    private @Nullable String cost;

    @Option(
            names = "--side",
            paramLabel = "long|short",
            description = "Trade every match on this side. Default: short if it is bearish, or else long.")
    private @Nullable String side;

    /** Null without --trades. */
    @Nullable
    TradeRules parse(boolean withTargets) {
        if (!trades) {
            if (Stream.of(stop, target, hold, cost, side).anyMatch(Objects::nonNull)) {
                throw new BadUsage(
                        "--stop, --target, --hold, --cost and --side are the rules of a trade. Add --trades.");
            }
            return null;
        }
        TradeRules rules = new TradeRules(
                side == null ? 0 : side(side.strip()),
                stop == null ? null : distance("--stop", stop.strip(), "5%, 0.5 or 2atr"),
                target == null ? null : distance("--target", target.strip(), "5%, 0.5, 2atr or 2R"),
                hold == null
                        ? null
                        : StudyOptions.horizon(
                                hold.strip(), "--hold takes a number of ticks from 1, or a time, as in 10 or 2h"),
                cost(cost == null ? "0" : cost.strip()));
        if (!withTargets) {
            rules.requireExitFor("these matches");
        }
        return rules;
    }

    private static int side(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "long" -> 1;
            case "short" -> -1;
            default -> throw new BadUsage("--side is long or short; not " + SafeText.quote(text) + ".");
        };
    }

    private static Distance distance(String option, String text, String examples) {
        String expected = option + " takes a distance from the entry above zero, as in " + examples;
        String number = text.replaceFirst(option.equals("--stop") ? "(?i)\\s*x?\\s*atr$" : "(?i)\\s*x?\\s*(at)?r$", "");
        Amount amount = amount(number, text, expected);
        boolean isMultiple = !number.equals(text);
        if (amount.size().signum() == 0 || (isMultiple && amount.relative())) {
            throw new BadUsage(expected + "; not " + SafeText.quote(text) + ".");
        }
        Unit multiple = text.matches("(?i).*atr") ? Unit.ATR : Unit.RISK;
        return new Distance(amount.size(), isMultiple ? multiple : amount.relative() ? Unit.ENTRY : Unit.PRICE);
    }

    private static Amount cost(String text) {
        return amount(text, text, "--cost takes a share of the price or an amount for each unit, as in 0.1% or 0.01");
    }

    private static Amount amount(String number, String typed, String expected) {
        try {
            return OptionValues.amount(number);
        } catch (IllegalArgumentException notAnAmount) {
            throw new BadUsage(expected + "; not " + SafeText.quote(typed) + ".");
        }
    }
}
