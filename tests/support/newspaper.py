"""A made-up news site, each of whose short articles is followed by a long notice that looks like more of it."""

NOTICE = (
    "The river district has been home to millers, bakers and boat builders for six hundred years, and most of its "
    "families still live within sight of the water. Visitors often remark on the quiet of its lanes in the evening."
)
STORIES = {
    "pond": "Volunteers dug out the mill pond over three weekends, and found that its stone lining was still whole.",
    "bridge": "The footbridge below the weir will close in May, while its deck is replaced with planks of local oak.",
    "bakery": "The bakery on Cross Street has taken on two apprentices, who will learn to bake in the old brick oven.",
    "ferry": "A ferry will run on Sundays again this summer, for the first time since the flood took its landing stage.",
}


def write_story(name):
    more = f"Work on the {name} was agreed at a meeting on Tuesday, where nobody spoke against the plan for the {name}."
    return f"""<title>News of the {name} | River Post</title>
        <nav><a href=/>River Post</a> <a href=/news>News</a> <a href=/sport>Sport</a></nav>
        <div class=a><h1>News of the {name}</h1><div class=b><p>{STORIES[name]}</p><p>{more}</p></div>
        <div class=c><p>{NOTICE}</p></div></div><footer>Printed by the river</footer>"""
