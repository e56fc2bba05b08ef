-- Murphi twin of examples/directory.frieze. Set N before generating the checker.
const N: 3;
type Cache: scalarset(N); Value: 0..1;
     Wish: enum {noWish, read, write}; Order: enum {noOrder, recall, share, own};
     Line: enum {invalid, shared, exclusive};
var latest: Value; memory: Value; client: Cache; writing: boolean; lent: boolean;
    at: array [Cache] of record
      line: Line; value: Value; holds: boolean; recalled: boolean;
      request: Wish; command: Order; sent: Value; replied: boolean; returned: Value;
    end;

startstate begin
  latest := 0; memory := 0; undefine client; writing := false; lent := false;
  for c: Cache do clear at[c]; end;
end;

rule "grant" !isundefined(client) & !lent & (!writing | forall c: Cache do !at[c].holds end)
    & at[client].command = noOrder ==> begin
  if writing then at[client].command := own; else at[client].command := share; end;
  at[client].sent := memory; at[client].holds := true;
  lent := writing; writing := false; undefine client;
end;

ruleset c: Cache do alias it: at[c] do
  rule "accept" isundefined(client) & it.request != noWish ==> begin
    client := c; writing := it.request = write; it.request := noWish; end;
  rule "recall" !isundefined(client) & (writing | lent) & it.holds & !it.recalled & it.command = noOrder ==> begin
    it.command := recall; it.recalled := true; end;
  rule "collect" it.replied ==> begin
    if lent then memory := it.returned; end;
    it.replied := false; it.returned := 0; lent := false; it.holds := false; it.recalled := false; end;
  rule "askToRead" it.line = invalid & it.request = noWish ==> begin it.request := read; end;
  rule "askToWrite" it.line != exclusive & it.request = noWish ==> begin it.request := write; end;
  rule "giveBack" it.command = recall & !it.replied ==> begin
    it.command := noOrder; it.replied := true; it.returned := it.value; it.line := invalid; it.value := 0; end;
  rule "takeShared" it.command = share ==> begin
    it.line := shared; it.value := it.sent; it.command := noOrder; it.sent := 0; end;
  rule "takeOwned" it.command = own ==> begin
    it.line := exclusive; it.value := it.sent; it.command := noOrder; it.sent := 0; end;
  ruleset v: Value do
    rule "store" it.line = exclusive ==> begin it.value := v; latest := v; end;
  end;
end; end;

invariant "alone" forall c: Cache do at[c].line = exclusive -> forall d: Cache do d = c | at[d].line = invalid end end;
invariant "fresh" forall c: Cache do at[c].line = invalid | at[c].value = latest end;
