/* Promela twin of examples/election.frieze: spin -DN=5 -a, then run pan with -E. */
#define RANK (N - 1 - _pid)
#define NEXT inbox[(_pid + 1) % N]
mtype = { asleep, running, beaten, leader };
chan inbox[N] = [N] of { byte };
byte rival;

active [N] proctype Node() {
  mtype role = asleep;
  do
  :: d_step { role == asleep -> NEXT ! RANK; role = running }
  :: d_step { nempty(inbox[_pid]) ->
       inbox[_pid] ? rival;
       if
       :: rival > RANK -> NEXT ! rival; role = beaten
       :: rival == RANK -> role = leader; assert(_pid == 0)
       :: else -> skip
       fi; rival = 0 }
  od
}
