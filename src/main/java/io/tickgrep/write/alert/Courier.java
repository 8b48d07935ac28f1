package io.tickgrep.write.alert;

import io.tickgrep.fault.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** Posts each alert until it is taken. One thread sends. */
public final class Courier {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);

    /** The pause doubles so often, which comes to a minute in all. A run that has ended then gives up. */
    private static final int DOUBLINGS = 5;

    private static final Duration LONGEST_PAUSE_AT_THE_END = Duration.ofMinutes(5);
    private static final long NANOSECONDS_BETWEEN_NOTICES = TimeUnit.MINUTES.toNanos(1);
    private static final int MILLISECONDS_ASLEEP = 50;

    private final Poster poster;
    private final Duration firstPause;
    private final Consumer<String> notices;
    private long nextNoticeAt = System.nanoTime();
    private volatile boolean hasRunEnded;

    public Courier(Alerts alerts, Consumer<String> notices) {
        this(new Poster(alerts, TIMEOUT), FIRST_PAUSE, notices);
    }

    Courier(Poster poster, Duration firstPause, Consumer<String> notices) {
        this.poster = poster;
        this.firstPause = firstPause;
        this.notices = notices;
    }

    /** From now on an alert is not tried for ever. Any thread may call this. */
    public void endRun() {
        hasRunEnded = true;
    }

    public void send(Alert alert) throws InterruptedException {
        Optional<Poster.Setback> setback = poster.post(alert);
        for (int retries = 0; setback.isPresent(); retries++) {
            pauseAfter(setback.get(), retries);
            setback = poster.post(alert);
        }
    }

    private void pauseAfter(Poster.Setback setback, int retries) throws InterruptedException {
        Duration pause = ObjectUtils.max(setback.pause(), firstPause.multipliedBy(1L << Math.min(retries, DOUBLINGS)));
        String cause = "webhook " + setback.cause();
        Instant due = Instant.now().plus(pause);
        refuseAtTheEnd(cause, pause, retries);
        if (System.nanoTime() - nextNoticeAt >= 0) {
            nextNoticeAt = System.nanoTime() + NANOSECONDS_BETWEEN_NOTICES;
            notices.accept("The " + cause + ". The alert is tried again in " + spell(pause) + ".");
        }
        while (Instant.now().isBefore(due)) {
            Thread.sleep(MILLISECONDS_ASLEEP);
            refuseAtTheEnd(cause, pause, retries);
        }
    }

    private void refuseAtTheEnd(String cause, Duration pause, int retries) {
        if (hasRunEnded && retries > DOUBLINGS) {
            throw new Refusal("the " + cause + ", and an alert was tried " + (retries + 1) + " times.");
        }
        if (hasRunEnded && pause.compareTo(LONGEST_PAUSE_AT_THE_END) > 0) {
            throw new Refusal("the " + cause + ", and asks for a wait of " + spell(pause) + ".");
        }
    }

    private static String spell(Duration pause) {
        return DurationFormatUtils.formatDurationWords(pause.toMillis(), true, true);
    }
}
