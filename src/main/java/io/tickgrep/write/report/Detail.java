package io.tickgrep.write.report;

/** How much of a whole series an outline holds, and how much room all the outlines of that detail may take. */
enum Detail {
    LOW(400, 1_500_000),
    MEDIUM(4_000, 4_500_000),
    HIGH(Pyramid.LEVEL_SIZE, 4_500_000);

    final int mostTicks;
    final int roomBytes;

    Detail(int mostTicks, int roomBytes) {
        this.mostTicks = mostTicks;
        this.roomBytes = roomBytes;
    }
}
