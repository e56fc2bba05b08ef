/* Promela twin of examples/pipeline.frieze at numbers=16: spin -DN=8 -a, where N is the slots. */
#define NUMBERS 16
chan link[3] = [N] of { byte };
byte item;

active [2] proctype Stage() {
  do
  :: d_step { nempty(link[_pid]) && nfull(link[_pid + 1]) -> link[_pid] ? item; link[_pid + 1] ! item; item = 0 }
  od
}

active proctype Source() {
  byte next;
  do
  :: d_step { nfull(link[0]) -> link[0] ! next; next = (next + 1) % NUMBERS }
  od
}

active proctype Sink() {
  byte next;
  do
  :: d_step { nempty(link[2]) -> link[2] ? item; assert(item == next); item = 0; next = (next + 1) % NUMBERS }
  od
}
