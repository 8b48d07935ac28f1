package io.tickgrep;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;

/**
 * The levels of a chart shape, as they stood at the tick that decided its match.
 *
 * @param trigger a close through this price confirms the shape
 * @param target the shape's height beyond the trigger. Where that would take a price to zero, it is the same fall in
 *     proportion.
 * @param stop a close beyond this price shows the shape to have failed
 * @param forming true while the shape has not been confirmed
 */
public record Breakout(BigDecimal trigger, BigDecimal target, BigDecimal stop, List<ChartLine> lines, boolean forming)
        implements Serializable {}
