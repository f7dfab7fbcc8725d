"""`gridjudge serve`: the whole product in a local page. Internal.

`guard` lets a request in, and `app` answers it. A run goes to a lane of `jobs`, where `work` calls
the public API. Its events stream back as parts of the page, which `views` renders from the reports'
own templates. A run lasts only as long as its request, so a closed tab ends it.
"""
