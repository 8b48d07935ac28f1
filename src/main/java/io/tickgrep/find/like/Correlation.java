package io.tickgrep.find.like;

import io.tickgrep.Decimal;
import io.tickgrep.data.table.Decimals;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * Pearson's correlation of an example with the window of closes that ends at each tick.
 *
 * <p>It sees only the steps from close to close, which are exact however high the prices are. Nothing is ever taken out
 * of a sum, so nothing drifts: each result is made of its own window's steps alone. The work is grouped by position, so a
 * resumed run gives the same bits.
 */
final class Correlation {
    /** So many steps are added to the open windows at once, which saves loads and stores. */
    private static final int GROUP = 4;

    private final double[][] weights;
    private final int steps;

    /** The product with the example so far, of each window that is still open, the next to end first. */
    private final double[] products;

    private final double[] group = new double[GROUP];

    /** A window is the end of one block of steps and the start of the next. Levels count from the close between them. */
    private final double[] block;

    /** Of the last so many closes of the block before. */
    private final double[] earlierSums;

    private final double[] earlierSquares;
    private double level;
    private double sum;
    private double squares;
    private int inGroup;
    private int inBlock;
    private double meanLevel;
    private double spread;

    /** What each step counts for in the windows that hold it. All the symbols of a task share them. */
    static final class Weights implements Serializable {
        private static final long serialVersionUID = 1;

        /** A copy for each shift from 0 to a whole group, as the compiler vectorises only a loop with one index. */
        private final double[][] byAge;

        Weights(List<Double> example) {
            int steps = example.size() - 1;
            double[] weights = new double[steps + GROUP];
            // A step lifts every close after it.
            double later = 0;
            for (int age = 0; age < steps; age++) {
                later += example.get(steps - age);
                weights[age] = later;
            }
            byAge = new double[GROUP + 1][];
            Arrays.setAll(byAge, shift -> Arrays.copyOfRange(weights, shift, shift + steps));
        }
    }

    /** The position is that of the first tick that it will be given. */
    Correlation(Weights example, long position) {
        weights = example.byAge;
        steps = weights[0].length;
        products = new double[steps + GROUP];
        block = new double[steps];
        earlierSums = new double[steps + 1];
        earlierSquares = new double[steps + 1];
        inGroup = Math.floorMod(position, GROUP);
        inBlock = Math.floorMod(position, steps);
    }

    /** The exact difference, rounded once. A double of a price near 1e9 would be a thousandth of 0.0001 out. */
    static double step(Decimal from, Decimal to) {
        int places = to.scale() - from.scale();
        if (places < 0) {
            return -step(to, from);
        }
        if (places <= Decimals.MAX_DIGITS
                && Math.abs(from.digits()) < Decimals.powerOfTen(Decimals.MAX_DIGITS - places)) {
            return Decimals.approximate(to.digits() - from.digits() * Decimals.powerOfTen(places), to.scale());
        }
        return to.exact().subtract(from.exact()).doubleValue();
    }

    /** Takes the step to the next close. The result is NaN for a flat window, and means nothing until one is full. */
    double add(double step) {
        double product = addToProducts(step);
        addToSums(step);
        int length = steps + 1;
        double all = sum + earlierSums[steps - inBlock];
        meanLevel = all / length;
        spread = Math.sqrt((squares + earlierSquares[steps - inBlock] - all * meanLevel) * length);
        return spread > 0 ? product / spread : Double.NaN;
    }

    /** How far the mean of the latest window is above its last close. */
    double meanOverLast() {
        return meanLevel - level;
    }

    /** The standard deviation of the latest window. */
    double deviation() {
        return spread / (steps + 1);
    }

    private double addToProducts(double step) {
        group[inGroup] = step;
        double product = products[inGroup];
        for (int index = 0; index <= inGroup; index++) {
            product += group[index] * weights[0][inGroup - index];
        }
        if (++inGroup == GROUP) {
            inGroup = 0;
            System.arraycopy(products, GROUP, products, 0, steps);
            addGroup(products, weights, group[0], group[1], group[2], group[3]);
        }
        return product;
    }

    /** The inner loop. The compiler would not vectorise one window's sum of doubles, but it does this across windows. */
    private static void addGroup(
            double[] products, double[][] weights, double first, double second, double third, double fourth) {
        double[] ofFirst = weights[4];
        double[] ofSecond = weights[3];
        double[] ofThird = weights[2];
        double[] ofFourth = weights[1];
        for (int index = 0; index < ofFirst.length; index++) {
            products[index] += (first * ofFirst[index] + second * ofSecond[index])
                    + (third * ofThird[index] + fourth * ofFourth[index]);
        }
    }

    private void addToSums(double step) {
        block[inBlock] = step;
        level += step;
        sum += level;
        squares += level * level;
        if (++inBlock == steps) {
            double earlier = 0;
            for (int back = 1; back <= steps; back++) {
                earlier -= block[steps - back];
                earlierSums[back] = earlierSums[back - 1] + earlier;
                earlierSquares[back] = earlierSquares[back - 1] + earlier * earlier;
            }
            inBlock = 0;
            level = 0;
            sum = 0;
            squares = 0;
        }
    }
}
