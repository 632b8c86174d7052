#include "support/rows.h"

#include "support/check.h"
#include "support/oracle.h"
#include "support/pattern.h"

#include <stdio.h>
#include <string.h>

static const char *const names[] = {"Al",    "Kim",    "Zo\xC3\xAB", "Oluwaseun",
                                    "Li Na", "O'Neil", "Maximilian", "Jo"};
static const char *const notes[] = {"checked, twice",
                                    "ok",
                                    "",
                                    "a \"\"hard\"\" one, from the second set",
                                    "see the drawing",
                                    "two\nlines",
                                    "the last level of its world",
                                    "easy"};

void next_facts(struct facts *facts)
{
    facts->number++;
    facts->dice = random_below(1U << 24);
    random_board(facts->start);
    random_board(facts->goal);
}

static char *put(const char *text, char *out)
{
    const size_t size = strlen(text);

    return (char *)memcpy(out, text, size) + size; /* NOLINT(bugprone-not-null-terminated-result) */
}

static char *fill_part(char part, const struct facts *facts, char *out)
{
    const char *const note = notes[facts->dice % 8];

    switch (part) {
    case 's':
    case 'g':
        return put(part == 's' ? facts->start : facts->goal, out);
    case 'S':
    case 'G':
        return fill_pattern(part == 'S' ? "abcd/hgfe" : "ijkl/ponm", facts->start, facts->goal,
                            out);
    case 'd':
        return fill_pattern("i j k l m n o p", facts->start, facts->goal, out);
    case 'a':
    case 'f':
        return put(oracle_line(part == 'a' ? facts->start : IN_ORDER, facts->goal), out);
    case 'l':
    case 'u':
        out += sprintf(
            out, "%u",
            (unsigned)strlen(oracle_line(part == 'l' ? facts->start : IN_ORDER, facts->goal)));
        return part == 'u' ? fill_form("\n%f", facts, out) : out;
    case 'i':
    case 'p':
        return out + sprintf(out, part == 'i' ? "%lu" : "%08lu", facts->number);
    case 'w':
        return put(names[facts->dice / 8 % 8], out);
    default:
        return part == 'n' && strpbrk(note, ",\"\n") != NULL ? put("\"", put(note, put("\"", out)))
                                                             : put(note, out);
    }
}

char *fill_form(const char *form, const struct facts *facts, char *out)
{
    for (uint32_t dice = facts->dice / 64; *form != '\0'; form++) {
        if (*form != '%') {
            *out++ = *form;
        } else if (*++form != '_') {
            out = fill_part(*form, facts, out);
        } else {
            out = put(&"   "[dice % 4], out);
            dice /= 4;
        }
    }
    return out;
}
