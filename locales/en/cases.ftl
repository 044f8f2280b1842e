### Nested forcing chains. A case supposes a digit and ends in a contradiction, and may have inner cases on the way.

case_summary =
    Supposing that { $supposed } leads to a contradiction, by way of { $count ->
        [one] one inner case
       *[other] { $count } inner cases
    }.
# $number is like 2, or 2.1 for the first case within that.
case_title = Case { $number }
# The button that opens an inner case, among the steps of the case around it.
case_shows = { case_title }: { $cell } cannot be { $digit }.
case_within = This is still supposing that { $supposed }.
case_lead = Here { $cell } cannot be { $digit }.
case_conclusion = So here { $cell } cannot be { $digit }.
outer_case = Outer case

## While a long search is under way

hint_search_title = Looking for a hint
hint_search_progress =
    { $steps ->
        [0] This cell takes a long search.
        [one] This cell takes a long search: { $steps } step so far.
       *[other] This cell takes a long search: { $steps } steps so far.
    } It costs no hint until it is found.
walkthrough_search_title = Working out the solve
walkthrough_search_progress = More pages are on their way.
rating_under_way = Working out the rating…
rating_nested_under_way = Rating above { $rating } · working it out, step { $step }…
# Where there is no time to work it out.
rating_nested = Rating above { $rating } · beyond dynamic forcing chains
