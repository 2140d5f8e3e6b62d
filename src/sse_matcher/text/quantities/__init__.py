"""The grammar of numbers, measures, clock times and codes. Its public face is `sse_matcher.text.amounts`."""
