/* A build is native if this compiles and runs. Firmware is never run, since it may not end. */
#if !defined(__unix__) && !defined(__APPLE__) && !defined(_WIN32) && !defined(__HAIKU__)
#error "no operating system"
#endif

int main(void)
{
    return 0;
}
