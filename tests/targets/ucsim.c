/* An 8051 or an STM8, under SDCC's simulator, which watches one address for commands. */
#include "chip.h"

#ifdef __SDCC_mcs51
#define SIMULATOR (*(volatile __xdata char *)0xFFFF)
#else
#define SIMULATOR (*(volatile char *)0x57FF)
#endif

void chip_put(char character)
{
    SIMULATOR = 'w'; /* write to the output file */
    SIMULATOR = character;
}

int main(void)
{
    firmware();
    SIMULATOR = 's'; /* stop */
    return 0;
}
