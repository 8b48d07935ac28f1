package io.tickgrep.find.candle;

import com.tictactec.ta.lib.Core;
import com.tictactec.ta.lib.MInteger;
import io.tickgrep.Decimal;
import io.tickgrep.Tick;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** TA-Lib's candlestick functions, by their names. */
final class TaLib {
    static final List<Method> FUNCTIONS = Arrays.stream(Core.class.getMethods())
            .filter(method -> method.getName().startsWith("cdl")
                    && List.of(method.getParameterTypes()).contains(double[].class))
            .sorted(Comparator.comparing(Method::getName))
            .toList();

    private final List<double[]> prices = new ArrayList<>();
    private final int count;

    /** The prices are moved by so many places. As whole numbers, they keep TA-Lib's running sums exact. */
    TaLib(List<Tick> ticks, int places) {
        count = ticks.size();
        for (Function<Tick, Decimal> part :
                List.<Function<Tick, Decimal>>of(tick -> tick.bar().open(), Tick::high, Tick::low, Tick::close)) {
            prices.add(ticks.stream()
                    .mapToDouble(tick ->
                            part.apply(tick).exact().movePointRight(places).doubleValue())
                    .toArray());
        }
    }

    /** As the C library spells it. The Java port has some slips. */
    static String name(Method function) {
        return function.getName()
                .replace("HignWave", "HighWave")
                .replace("Seperating", "Separating")
                .replace("Sandwhich", "Sandwich");
    }

    /** A value for each bar, which is 0 where there is no match. */
    int[] run(Method function) throws ReflectiveOperationException {
        MInteger first = new MInteger();
        MInteger length = new MInteger();
        int[] found = new int[count];
        List<Object> arguments = new ArrayList<>(List.of(0, count - 1));
        arguments.addAll(prices);
        if (function.getParameterCount() == 10) {
            // This stands for the default penetration.
            arguments.add(-4e37);
        }
        arguments.addAll(List.of(first, length, found));
        function.invoke(new Core(), arguments.toArray());
        int[] values = new int[count];
        System.arraycopy(found, 0, values, first.value, length.value);
        return values;
    }
}
