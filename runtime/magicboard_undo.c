/* In a file of its own, so that only a caller pays for it. */
#include "magicboard_board.h"

int magicboard_undo(char *board, char move)
{
    uint8_t place_of[MAGICBOARD_TILES];

    if (!locate_tiles(board, place_of))
        return MAGICBOARD_BAD_BOARD;
    const struct magicboard_move *const known = move_named(move);
    if (known == NULL)
        return MAGICBOARD_BAD_MOVE;

    /* Each place gets back the tile that the move sent away from it. */
    for (uint8_t place = 0; place < MAGICBOARD_TILES; place++) {
        const uint8_t sent_to = place_after(known, place);

        for (uint8_t tile = 0; tile < MAGICBOARD_TILES; tile++)
            if (place_of[tile] == sent_to)
                board[place] = (char)('1' + tile);
    }
    return 0;
}
