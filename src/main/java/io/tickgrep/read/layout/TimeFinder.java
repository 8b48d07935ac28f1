package io.tickgrep.read.layout;

import io.tickgrep.read.layout.TraitFinder.Trait;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the column of times, or the date and the time of day that make them. */
final class TimeFinder {
    private static final Set<String> CLOCK_NAMES =
            Set.of("time tradetime timem updatetime 时间 時間 成交时间 時刻 время zeit uhrzeit hora heure".split(" "));
    /** A turnover or a market value is often the size of an epoch, so the name must give some hint. */
    private static final Pattern EPOCH_NAME =
            Pattern.compile("(?i)time|date|stamp|epoch|unix|_(ts|at)$|^ts_|^column\\d|^key\\d?$|^.{1,2}$");

    /** Enough for the ticks of one midnight to pass. */
    private static final int MOST_ROWS = 100_000;

    private final Columns columns;

    private final boolean mayBeOneDay;

    private TimeFinder(Columns columns, boolean mayBeOneDay) {
        this.mayBeOneDay = mayBeOneDay;
        this.columns = columns;
    }

    static TimeChoice find(Columns columns, boolean mayBeOneDay) {
        TimeFinder finder = new TimeFinder(columns, mayBeOneDay);
        String option = columns.options().timeColumn();
        return option == null ? finder.checked(finder.detect()) : finder.obey(option);
    }

    private TimeChoice obey(String option) {
        if (option.equals("none") && !columns.names().contains(option)) {
            return TimeChoice.ROW_ORDER;
        }
        List<Integer> named = columns.joined("--time-column", option);
        int column = named.get(0);
        if (named.size() > 2) {
            throw columns.refusal("--time-column joins two columns at most: a date and a time of day.");
        }
        if (named.size() == 2) {
            return choice(column, named.get(1));
        }
        List<Integer> dates = candidates().stream().filter(this::isDates).toList();
        if (isClocks(column) && !dates.isEmpty()) {
            return choice(dates.get(0), column);
        }
        return withClock(column);
    }

    /** Refuses times that read well but would put the rows in the wrong order. */
    private TimeChoice checked(TimeChoice choice) {
        if (choice.isRowOrder()) {
            return choice;
        }
        String name = key(choice.column());
        if (name.equals("day")
                && columns.profile(choice.column()).longestNumber() <= 2
                && !columns.profile(choice.column()).holdsDates()
                && !columns.where(column -> key(column).equals("month")).isEmpty()) {
            throw columns.refusal("its dates are split into a day and a month, which cannot be joined."
                    + " If the rows are in time order, pass --time-column none.");
        }
        return choice;
    }

    private String key(int column) {
        return columns.key(column);
    }

    private TimeChoice detect() {
        for (int start : columns.with(Role.BAR_START)) {
            if (holdsTimes(start) && !isDates(start)) {
                return choice(start, RowRules.NONE);
            }
        }
        List<Integer> named = columns.with(Meaning.TIME);
        List<Integer> candidates = candidates();
        if (candidates.isEmpty()) {
            return named.isEmpty() ? rowOrder() : choice(named.get(0), RowRules.NONE);
        }
        if (candidates.size() > 1 && !named.contains(candidates.get(0))) {
            throw columns.refusal(columns.quote(candidates.get(0)) + " and " + columns.quote(candidates.get(1))
                    + " both hold times. Choose one with --time-column.");
        }
        // A finer time beats a date, and a written time beats an epoch number for the same moment.
        List<TimeChoice> choices = Stream.concat(
                        candidates.stream()
                                .filter(column -> columns.profile(column).holdsDates() && !isSecondary(column)),
                        candidates.stream())
                .map(this::withClock)
                .toList();
        return choices.stream()
                .filter(choice -> !choice.isDaily()
                        && (choice.isJoined()
                                || columns.profile(choice.column()).has(Trait.NOT_MIDNIGHT)))
                .filter(choice -> choice.isJoined() || !isSecondary(choice.column()))
                .filter(choice -> !Conventions.isRounded(columns, choice.column()))
                .findFirst()
                .orElse(choices.get(0));
    }

    /** Columns that hold dates or epochs: those with a time's name, best first, or else any. */
    private List<Integer> candidates() {
        List<Integer> named = columns.with(Meaning.TIME);
        List<Integer> sound = named.stream()
                .filter(this::holdsTimes)
                .filter(column -> !isClocks(column))
                .toList();
        if (!sound.isEmpty() || named.stream().anyMatch(column -> isUnreadTime(column) && !isClocks(column))) {
            return sound;
        }
        List<Integer> dates = columns.where(
                column -> isUnnamed(column) && columns.profile(column).holdsDates());
        return dates.isEmpty()
                ? columns.where(column -> isUnnamed(column)
                        && columns.profile(column).isAll(Trait.LIKELY_EPOCH)
                        && EPOCH_NAME.matcher(columns.names().get(column)).find())
                : dates;
    }

    private boolean holdsTimes(int column) {
        return columns.profile(column).holdsDates() || columns.profile(column).isMostly(Trait.LIKELY_EPOCH);
    }

    private boolean isUnnamed(int column) {
        return columns.meaning(column) == Meaning.UNKNOWN || columns.meaning(column) == Meaning.MAYBE_SYMBOL;
    }

    /** It has a time's name and digits, so a failure to read it is worth reporting. */
    private boolean isUnreadTime(int column) {
        return columns.profile(column).first().chars().anyMatch(Character::isDigit);
    }

    /** When a bar closed or a record was made, which is the row's time only for want of another. */
    private boolean isSecondary(int column) {
        return Meaning.rank(columns.names().get(column)) >= Meaning.rank("ts_recv");
    }

    private TimeChoice withClock(int column) {
        if (!isDates(column)) {
            return choice(column, RowRules.NONE);
        }
        List<Integer> clocks = columns.with(Meaning.TIME).stream()
                .filter(other -> other != column && isClocks(other))
                .toList();
        if (clocks.isEmpty()) {
            clocks = columns.where(other ->
                    isUnnamed(other) && columns.profile(other).isMostly(Trait.CLOCK) && Math.abs(other - column) == 1);
        }
        return choice(column, clocks.isEmpty() ? RowRules.NONE : clocks.get(0));
    }

    private boolean isDates(int column) {
        return columns.profile(column).holdsDates() && !columns.profile(column).has(Trait.NOT_MIDNIGHT);
    }

    private boolean isClocks(int column) {
        Profile profile = columns.profile(column);
        return profile.isMostly(Trait.CLOCK)
                || (columns.meaning(column) == Meaning.TIME
                        && !profile.has(Trait.CALENDAR)
                        && Clocks.areIn(columns, column))
                || (CLOCK_NAMES.contains(key(column))
                        && profile.isMostly(Trait.NUMBER)
                        && !profile.holdsDates()
                        && !profile.has(Trait.LIKELY_EPOCH)
                        && (profile.longestNumber() <= Clocks.LONGEST || profile.has(Trait.FRACTION)));
    }

    private TimeChoice choice(int column, int clockColumn) {
        Profile days = columns.profile(column);
        if (clockColumn != RowRules.NONE) {
            // Ticks that begin at midnight are not a daily file, so the days must be seen to pass.
            return new TimeChoice(
                    column,
                    clockColumn,
                    days.varies() && !columns.profile(clockColumn).has(Trait.NOT_MIDNIGHT));
        }
        return new TimeChoice(column, clockColumn, Conventions.holdsDays(columns, column) || isOneDayOfCloses(column));
    }

    private boolean isOneDayOfCloses(int column) {
        return mayBeOneDay
                && !columns.profile(column).has(Trait.NOT_MIDNIGHT)
                && !columns.with(Meaning.CLOSE).isEmpty()
                && !columns.profileUntil(column, MOST_ROWS, seen -> seen.has(Trait.NOT_MIDNIGHT))
                        .has(Trait.NOT_MIDNIGHT);
    }

    /** Only where no column could be a time that went unrecognised, as the file might be newest first. */
    private TimeChoice rowOrder() {
        List<Integer> unknown =
                columns.where(column -> columns.meaning(column) == Meaning.UNKNOWN && isUnreadTime(column));
        if (unknown.isEmpty()) {
            return TimeChoice.ROW_ORDER;
        }
        throw columns.refusal("no column is known as a time. If the rows are simply in time order, pass --time-column"
                + " none; or choose one with --time-column, by its name or number:" + columns.preview(true));
    }
}
