"""Small pages with rows and named values, for the tests of picking columns."""

STYLE = """<style>body { font: 16px/1.5 sans-serif; margin: 1.5rem } ul { padding: 0; list-style: none }
li { margin: .6rem 0; padding: .5rem .8rem; border: 1px solid #ccc; border-radius: 6px } h3, p { margin: 0 }</style>"""
JOBS = [
    ("Baker for the night shift", "Acme", "Berlin", "€31,000"),
    ("Harbour pilot", "Portside", "Bremen", "€74,000"),
    ("Keeper of bees", "Hive & Co", "Leipzig", None),
    ("Organ tuner", "Pipeworks", "Dresden", "€45,500"),
    ("Night porter", "Hotel Adler", "Bonn", "€28,000"),
]
PRODUCT = f"""<!doctype html><title>Blue teapot</title>{STYLE}<nav><a href=/>Pottery</a></nav><main><h1>Blue teapot</h1>
<p><span class=price>€38.00</span> <span class=stock>In stock</span></p><button>Add to cart</button>
<table><tr><th>Weight<td>900 g<tr><th>Height<td>14 cm<tr><th>Material<td>Stoneware</table></main>"""


def write_job(number, title, company, town, salary):
    pay = f"<p><span class=salary>{salary}</span> <span class=level>Grade {number}</span></p>" if salary else ""
    heading = f"<h3><a href=/jobs/{number}>{title}</a></h3>"
    return f"<li class=job id=job{number}>{heading}<p class=meta>{company} · {town}</p>{pay}</li>"


def write_listing(jobs=JOBS, after=""):
    items = "".join(write_job(number, *job) for number, job in enumerate(jobs, 1))
    return f"<!doctype html><title>Open jobs</title>{STYLE}<h1>Open jobs</h1><ul>{items}</ul>{after}"
