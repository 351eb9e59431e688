"""The colours that a Telegram app hands to a Mini App."""

_LIGHT_AND_DARK = {
    "bg_color": ("#ffffff", "#17212b"),
    "secondary_bg_color": ("#f1f1f1", "#232e3c"),
    "header_bg_color": ("#ffffff", "#17212b"),
    "bottom_bar_bg_color": ("#ffffff", "#17212b"),
    "section_bg_color": ("#ffffff", "#17212b"),
    "section_separator_color": ("#e7e7e7", "#111921"),
    "section_header_text_color": ("#168acd", "#6ab3f3"),
    "text_color": ("#000000", "#f5f5f5"),
    "subtitle_text_color": ("#999999", "#708499"),
    "hint_color": ("#999999", "#708499"),
    "link_color": ("#168acd", "#6ab3f3"),
    "accent_text_color": ("#168acd", "#6ab2f2"),
    "destructive_text_color": ("#d14e4e", "#ec3942"),
    "button_color": ("#40a7e3", "#5288c1"),
    "button_text_color": ("#ffffff", "#ffffff"),
}

LIGHT = {name: light for name, (light, _) in _LIGHT_AND_DARK.items()}
DARK = {name: dark for name, (_, dark) in _LIGHT_AND_DARK.items()}
