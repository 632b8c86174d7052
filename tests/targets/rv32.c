/* QEMU's virt machine, with -icount, which makes instret exact. */
#include "chip.h"

#define UART     (*(volatile uint8_t *)0x10000000)
#define FINISHER (*(volatile uint32_t *)0x100000)

static uint32_t started;

static uint32_t instructions(void)
{
    uint32_t count = 0;

    __asm__ volatile("rdinstret %0" : "=r"(count));
    return count;
}

void chip_put(char character)
{
    UART = (uint8_t)character;
}

void chip_start_clock(void)
{
    started = instructions();
}

uint32_t chip_read_clock(void)
{
    return instructions() - started;
}

volatile uint8_t *chip_stack_top(void)
{
    volatile uint8_t *top = 0;

    __asm__("mv %0, sp" : "=r"(top));
    return top;
}

__attribute__((used)) static void run(void)
{
    firmware();
    FINISHER = 0x5555;
}

__asm__(".section .vectors, \"ax\"\n"
        ".global reset\n"
        "reset: li sp, 0x80100000\n"
        "j run\n"
        ".text");
