/* Maintainers: this is a file of its own, since on AVR these strings take RAM. */
#include "magicboard.h"

const char *magicboard_strerror(int error)
{
    switch (error) {
    case MAGICBOARD_BAD_BOARD:
        return "not a board of the tiles 1 to 8";
    case MAGICBOARD_BAD_MOVE:
        return "unknown move";
    case MAGICBOARD_NO_ROOM:
        return "no room for the answer";
    case MAGICBOARD_UNREACHABLE:
        return "unreachable";
    case MAGICBOARD_BAD_TABLE:
        return "the table is damaged";
    default:
        return error < 0 ? "unknown error" : "no error";
    }
}
