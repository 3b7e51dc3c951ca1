"""The words of a product's page, beyond those that `dom.stock_words` and `content.amounts` know."""

from clipwell.lazy import regex

BUY_BUTTON_NAMES = (
    "add-to-cart addtocart add_to_cart add-to-basket addtobasket add-to-bag btn-buy buy-button buy_btn buybtn"
)
BUY_BUTTON_MARKUP = ":is(button, a, input, [role=button]):is([name=add], #button-cart, .tocart, .btn-cart, {}):not([type=hidden])".format(
    ", ".join(f"[{attribute}*={name} i]" for name in BUY_BUTTON_NAMES.split() for attribute in ("class", "id", "name"))
)
# These say "available" of many things, so they count only with hardly a word beside them.
VAGUE_AVAILABILITY = regex(
    r"(?i)available|disponib|disponív|verfügbar|dostępn|coming soon|discontinued|back-?order|pre-?order"
)
COMING_SOON = regex(r"(?i)coming soon")
# The words that may stand beside those.
NOTICE_FILLERS = frozenset(
    """this the item product is are currently temporarily sorry now online to for order purchase on no not longer only more
    than availability status stock unit units items has been again soon yet immediately dieser dieses artikel produkt ist
    derzeit zurzeit aktuell momentan leider sofort nicht mehr verfügbarkeit ce cet produit article est n actuellement plus
    pas non disponibilité este producto produto está actualmente disponibilidad não prodotto subito attualmente al momento
    più disponibilità chwilowo""".split()
)
# A notice with one of these is about a shop, a service or some variants, or only explains something.
OTHER_AVAILABILITY = regex(
    r"""(?ix) \? | (?<!\w) (?: pick-?\ ?up | collect(?:ion)? | stores? | shops | showroom | if | when | once | while
    | before | until | may | often | almost | nearly
    | sizes? | colou?rs? | variants? | combination | options? | some | other | similar | sellers | wrap\w* | financing
    | reviews? | filter | hide | show | exclude | include
    | filial\w* | abholung | markt | größen? | wenn | sobald | fast | magasins? | boutiques? | retrait | tailles?
    | presque | tiendas? | tallas? | casi | negozio | taglia | lojas? | tamanho | winkels? | maat
    ) (?!\w)"""
)
OTHER_PRODUCTS_HEADING = regex(
    r"""(?ix) related | similar | also\ (?:like|bought|viewed|love|need) | (?:may|might)\ (?:like|love)
    | recommended\ (?:for|products) | recently\ viewed | bought\ together
    | goes\ (?:well\ )?with | pairs?\ (?:it\ |well\ )*with | complete\ (?:the|your) | more\ from | ^accessories$
    | best\ ?sellers | ähnliche | auch\ gefallen | kauften\ auch | passt\ dazu | ^zubehör$
    | similaires | aimerez | aussi\ aimer | relacionados | similares | te\ puede | correlati | simili\b | potrebbe
    | gerelateerde | podobn[eé] | похожие | 関連商品 | おすすめ | 相关商品 | 相關商品"""
)
# Words on an amount's line, before it, that make it something other than the product's price.
OTHER_AMOUNT_LABEL = regex(
    r"""(?ix) (?<!\w) (?: shipping | delivery | postage | orders | estimated? | subtotal | gift | voucher | coupon
    | credit | rewards? | instal+ments? | payments? | financ\w+ | insurance | protection
    | salary | versand\w* | lieferung | gutschein | raten? | livraison | frais | env[ií]o | cuotas | frete | parcelas?
    | entrega | spedizione | verzend\w+ | dostawa | doprava | доставка | משלוח
    | klarna | afterpay | affirm ) (?!\w) | 送料 | 运费 | 運費 | 每期 | 배송비"""
)
# What follows an amount that is a rate, or that only some pay.
OTHER_AMOUNT_SUFFIX = regex(
    r"""(?ix) \W{0,2} (?: (?:/|per\ |pro\ |je\ |par\ |por\ |al\ |za\ )\ ?\d*\ ?
    (?:kilo\w*|gr|kg|g|l|ltr|ml|cl|meal|serving|wash|week|wk|day|mo|month|mth|monat|mtl|mois|mes|mese|мес|кг|л)\b
    | monthly | mtl\b | members?\b | club\ price | (?:for\ )?(?:shipping|delivery)(?:\ fee|\W*$)
    | with\ (?:klarna|afterpay|affirm) | sem\ juros | sin\ interés | gift\ card )"""
)
PRICE_LABEL = regex(r"(?i)price|preis|prix|prezzo|pre[cç]i?o|prijs|pris\b|cena|hinta|fiyat|цена|ціна|מחיר|[價价]|가격")
FREE_BADGE = regex(r"(?i)\W*(?:(?:free|gratis|kostenlose\w?)[ -]\w+|\w+ (?:gratuite?a?|gr[aá]tis|offerte))\W*")
