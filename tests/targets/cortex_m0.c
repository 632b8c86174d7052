/* The micro:bit under QEMU, with -icount shift=7: an instruction takes 128 ns. */
#include "chip.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_START_TX     REGISTER(0x40002008)
#define UART_ENABLE       REGISTER(0x40002500)
#define UART_TXD          REGISTER(0x4000251C)
#define SYSTICK_CONTROL   REGISTER(0xE000E010)
#define SYSTICK_RELOAD    REGISTER(0xE000E014)
#define SYSTICK_VALUE     REGISTER(0xE000E018)
#define SYSTICK_MAX       0xFFFFFFU
#define RAM_END           0x20004000

static uint32_t started;

void chip_put(char character)
{
    UART_TXD = (uint8_t)character;
}

void chip_start_clock(void)
{
    started = SYSTICK_VALUE;
}

/* SysTick counts down at 16 MHz: 256 ticks for 125 instructions. */
uint32_t chip_read_clock(void)
{
    return ((started - SYSTICK_VALUE) & SYSTICK_MAX) * 125 / 256;
}

volatile uint8_t *chip_stack_top(void)
{
    volatile uint8_t *top = 0;

    __asm__("mov %0, sp" : "=r"(top));
    return top;
}

/* QEMU loads data straight into RAM, so there is nothing to copy or clear. */
void reset(void);
void reset(void)
{
    static const uint32_t normal_exit[] = {0x20026, 0};

    UART_ENABLE = 4;
    UART_START_TX = 1;
    SYSTICK_RELOAD = SYSTICK_MAX;
    SYSTICK_CONTROL = 5; /* running, on the core's clock */
    firmware();
    __asm__ volatile("movs r0, #0x20; mov r1, %0; bkpt 0xAB" : : "r"(normal_exit) : "r0", "r1");
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t stack;
    void (*reset)(void);
} vectors = {RAM_END, reset};
