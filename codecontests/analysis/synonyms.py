"""Synonyms for common words of contest statements. The list is model-written."""

_GROUPS = """
given provided supplied; find determine compute; calculate evaluate; print output write;
contains holds includes; contain hold include; following subsequent;
first initial; last final; next succeeding; previous preceding; each every; answer result;
minimum smallest least; maximum largest greatest; minimal lowest; maximal highest;
possible feasible achievable; impossible infeasible; choose select pick; chooses selects picks;
chosen selected picked; remove delete erase; removed deleted erased;
change modify alter; changed modified altered; replace substitute; swap exchange;
operation action; operations actions; move step; moves steps; element item entry;
elements items entries; array list; arrays lists; segment interval; segments intervals;
vertex node; vertices nodes; position location; positions locations;
distinct different; equal identical; exactly precisely; guaranteed assured promised;
wants wishes; want wish; needs requires; need require; needed required; help assist aid;
task job; problem puzzle; perform execute; performed executed; obtain get; obtained gotten;
make create; starts begins; start begin; ends finishes; end finish; initially originally;
denotes represents; denoting representing; denote represent; describes specifies;
describing specifying; description specification; single sole;
several multiple; consecutive successive; adjacent neighbouring; valid legal;
allowed permitted; called named; consider regard; suppose assume; also additionally;
however nevertheless; otherwise else; thus hence therefore; large big; small little;
sum total; length size; cost price; game match; city town; cities towns; road street;
roads streets; friend companion; friends companions; example instance; exceed surpass;
separated divided; respectively correspondingly; condition requirement;
conditions requirements; query request; queries requests; way manner; ways manners
"""

SYNONYMS = {
    word: [other for other in group if other != word]
    for group in map(str.split, _GROUPS.split(";"))
    for word in group
}
