#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Hands over to mlir-opt. With BAD set, cse reads freed memory first. */
int main(int count, char **words) {
  if (getenv("BAD") && count > 1 && strstr(words[1], "cse") &&
      lseek(0, 0, SEEK_END) > 20) {
    volatile char *freed = malloc(8);
    free((void *)freed);
    return freed[0];
  }
  lseek(0, 0, SEEK_SET);
  return execvp("mlir-opt", words);
}
