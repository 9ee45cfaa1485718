/* The build links this, to learn whether the compiler can make WebAssembly. */
int probe(void);

int probe(void) {
  return 0;
}
