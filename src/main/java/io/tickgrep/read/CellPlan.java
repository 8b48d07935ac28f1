package io.tickgrep.read;

import io.tickgrep.clean.CleanPlan.Label;
import io.tickgrep.clean.RowForm;
import io.tickgrep.data.table.Tag;
import io.tickgrep.read.layout.Mark;
import io.tickgrep.read.value.DecimalMark;
import io.tickgrep.read.value.Notation;
import io.tickgrep.read.value.TimeStyle;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How one cell of a row is made from a record. A place is the index of a cell in the record. */
sealed interface CellPlan extends Serializable {

    CellReader reader();

    /** The offset that a time was written with, in seconds. */
    record Offset(Time time) implements CellPlan {
        @Override
        public CellReader reader() {
            TimeReader times = new TimeReader(time);
            CellReader offsets = times.offsets();
            return (cells, row, slot) -> times.read(cells, row, slot) && offsets.read(cells, row, slot);
        }
    }

    /** The same text in every row. */
    record Constant(String text) implements CellPlan {
        @Override
        public CellReader reader() {
            return new CellReader.Constant(text);
        }
    }

    /** NULL in every row, where other files of the run have a value. */
    record Absent() implements CellPlan {
        @Override
        public CellReader reader() {
            return (cells, row, slot) -> {
                row.setNull(slot);
                return true;
            };
        }
    }

    /** The time of a row in a file without times. */
    record Position() implements CellPlan {
        @Override
        public CellReader reader() {
            return new CellReader.Position();
        }
    }

    /** The qualifiers, such as an option's expiry and strike, are joined on. */
    record Text(String name, int place, List<Integer> qualifiers) implements CellPlan {
        @Override
        public CellReader reader() {
            return new TextReader(this);
        }
    }

    /** A ticker, unless the id beside it has a name of its own. */
    record Security(Text ticker, Text id, Map<String, String> namesById) implements CellPlan {
        @Override
        public CellReader reader() {
            return new CellReader.Security(ticker.reader(), id.reader(), namesById);
        }
    }

    /** See {@link TradeIdReader}. */
    record TradeId(int place) implements CellPlan {
        @Override
        public CellReader reader() {
            return new TradeIdReader(place);
        }
    }

    /** The factor of a split, as in 4 or 4:1, with a number added to it; and 1 where there is none. */
    record Split(Decimal factor, int added) implements CellPlan {
        @Override
        public CellReader reader() {
            return new FactorReader.OfSplit(this);
        }
    }

    /** The close divided by the adjusted close. */
    record Adjustment(Decimal close, Decimal adjustedClose) implements CellPlan {
        @Override
        public CellReader reader() {
            return new FactorReader.OfCloses(this);
        }
    }

    /** The close less the day's change. */
    record Difference(Decimal close, Decimal change) implements CellPlan {
        @Override
        public CellReader reader() {
            return new FactorReader.OfChange(this);
        }
    }

    /** The same form in every row. */
    record Form(RowForm form) implements CellPlan {
        @Override
        public CellReader reader() {
            return (cells, row, slot) -> {
                row.setInteger(slot, form.code());
                return true;
            };
        }
    }

    /** One form where the mark has one of its codes, and another elsewhere. */
    record MarkedForm(Mark mark, RowForm marked, RowForm unmarked) implements CellPlan {
        @Override
        public CellReader reader() {
            MarkReader marks = new MarkReader(mark);
            return (cells, row, slot) -> {
                row.setInteger(slot, (marks.allows(cells) ? unmarked : marked).code());
                return true;
            };
        }
    }

    /** The form of a bar, which is a halt if it has no volume and repeats its previous close. */
    record IdleForm(Decimal volume, Decimal close, Decimal previousClose) implements CellPlan {
        @Override
        public CellReader reader() {
            CellReader volumes = volume.reader();
            CellReader closes = close.reader();
            CellReader previous = previousClose.reader();
            return (cells, row, slot) -> {
                boolean isHalted = FactorReader.number(volumes, cells, row, slot) == 0
                        && Tag.isDecimal(row.tag(slot))
                        && FactorReader.number(closes, cells, row, slot)
                                == FactorReader.number(previous, cells, row, slot);
                row.setInteger(slot, (isHalted ? RowForm.HALTED : RowForm.BAR).code());
                return true;
            };
        }
    }

    /** A label's text where that matches the regex, and otherwise {@link Label#OTHERS}. */
    record Matching(CellPlan text, String regex) implements CellPlan {
        @Override
        public CellReader reader() {
            CellReader texts = text.reader();
            Matcher matcher = Pattern.compile(regex).matcher("");
            return (cells, row, slot) -> {
                boolean isRead = texts.read(cells, row, slot);
                if (row.tag(slot) == Tag.TEXT && !matcher.reset(row.text(slot)).matches()) {
                    row.setText(slot, Label.OTHERS);
                }
                return isRead;
            };
        }
    }

    /** Unless it is strict, a cell that is no number passes as text. */
    record Decimal(String name, int place, DecimalMark mark, Notation notation, boolean isStrict) implements CellPlan {
        @Override
        public CellReader reader() {
            return new DecimalReader(this);
        }
    }

    /**
     * Unless it is strict, a cell that is no time passes as text.
     *
     * @param isDaily whether a midnight, or the second before it, stands for its whole day
     */
    record Time(
            String name,
            int place,
            TimeStyle style,
            @Nullable Joined joined,
            @Nullable Subsecond subsecond,
            @Nullable ZoneId zone,
            boolean isDaily,
            boolean isStrict)
            implements CellPlan {
        @Override
        public CellReader reader() {
            return new TimeReader(this);
        }
    }

    /**
     * The time of day to join to a date, and the date itself where no cell has it.
     *
     * @param unit see {@link TimeStyle#unitOfDay}
     */
    record Joined(@Nullable String date, Clock clock, int unit) implements Serializable {}

    /** A count of some unit, to add to a time that stops at the second. */
    record Subsecond(String name, int place, int nanosecondsEach) implements Serializable {}

    /** A time of day in a cell of its own, and its digits where it has no colons. */
    record Clock(String name, int place, int width) implements CellPlan {
        @Override
        public CellReader reader() {
            return new ClockReader(this);
        }
    }
}
