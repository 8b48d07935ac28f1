package io.tickgrep.read.value;

/** A place in the characters of a cell, with the small steps that dates and clocks are read by. */
final class Cursor {
    private char[] text = {};
    private int at;
    private int end;

    void reset(char[] characters, int start, int stop) {
        text = characters;
        at = start;
        end = stop;
    }

    boolean isAtEnd() {
        return at == end;
    }

    /** The next character, or 0 at the end. */
    char peek() {
        return at < end ? text[at] : 0;
    }

    void skip(int count) {
        at += count;
    }

    boolean take(char expected) {
        if (at < end && text[at] == expected) {
            at++;
            return true;
        }
        return false;
    }

    /** Takes the next word if it is this lower-case one, in any case. */
    boolean takeWord(String word) {
        if (lettersAhead() != word.length() || !isPrefixOf(word, word.length())) {
            return false;
        }
        at += word.length();
        return true;
    }

    /** Takes the next word if it is three or more letters of one of these, and returns which; or -1. */
    int takeAbbreviation(String[] words) {
        int letters = lettersAhead();
        for (int index = 0; letters >= 3 && index < words.length; index++) {
            if (isPrefixOf(words[index], letters)) {
                at += letters;
                return index;
            }
        }
        return -1;
    }

    void skipAny(String characters) {
        while (at < end && characters.indexOf(text[at]) >= 0) {
            at++;
        }
    }

    int digitsAhead() {
        int index = at;
        while (index < end && text[index] >= '0' && text[index] <= '9') {
            index++;
        }
        return index - at;
    }

    /** The character after so many others, or 0. */
    char peekPast(int count) {
        return at + count < end ? text[at + count] : 0;
    }

    /** Takes up to nine digits, which are known to be there. */
    int takeNumber(int digits) {
        int value = 0;
        for (int stop = at + digits; at < stop; at++) {
            value = value * 10 + (text[at] - '0');
        }
        return value;
    }

    String takeRest() {
        String rest = new String(text, at, end - at);
        at = end;
        return rest;
    }

    private int lettersAhead() {
        int index = at;
        while (index < end && (text[index] | ' ') >= 'a' && (text[index] | ' ') <= 'z') {
            index++;
        }
        return index - at;
    }

    private boolean isPrefixOf(String word, int letters) {
        for (int index = 0; index < letters; index++) {
            if (index == word.length() || (text[at + index] | ' ') != word.charAt(index)) {
                return false;
            }
        }
        return true;
    }
}
