/* The seeded draws, which are the same on every PE. */
#include "program.h"

static uint64_t state;

void start_drawing(void)
{
    state = seed;
    state = draw();
}

uint64_t draw(void)
{
    uint64_t bits = state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

int below(size_t bound)
{
    return (int)(draw() % bound);
}

size_t some(size_t most)
{
    return 1 + below(1 + ((most - 1) >> below(10)));
}

uint8_t *random_bytes(size_t size)
{
    uint64_t *words = malloc(size + 8);
    CHECK(words != NULL);
    for (size_t i = 0; i <= size / 8; i++)
        words[i] = draw();
    return (uint8_t *)words;
}
