"""Made-up titles for generated boards."""

from runeboard_engine.balance.generation.brief import Brief
from runeboard_engine.board.wording import Language
from runeboard_engine.games.table import GAMES

_NAMES = {
    "maze": (
        ("Misty", "Silver", "Heather", "Moonlit", "Otter", "Pebble", "Thistle"),
        ("Loch", "Shores", "Isles", "Cove"),
    ),
    "sea": (
        ("Raven", "Frost", "Thunder", "Amber", "Serpent", "Iron", "Wolf"),
        ("Fjord", "Sea", "Sound", "Straits"),
    ),
    "race": (
        ("Clover", "Daisy", "Bramble", "Sunny", "Buttercup", "Fern", "Poppy"),
        ("Dash", "Trail", "Race", "Ramble"),
    ),
    "space": (("Comet", "Lunar", "Cosmic", "Meteor", "Galaxy", "Rocket", "Orbit"), ("Chase", "Run", "Quest", "Voyage")),
    "jungle": (
        ("Tiger", "Monkey", "Emerald", "Toucan", "Temple", "Wild", "Vine"),
        ("Trek", "Trail", "Quest", "Safari"),
    ),
    "candy": (("Toffee", "Sugar", "Gumdrop", "Cherry", "Fudge", "Minty", "Cocoa"), ("Lane", "Trail", "Rush", "Hop")),
    "classroom": (
        ("Pencil", "Recess", "Crayon", "School", "Chalk", "Clever", "Bell"),
        ("Dash", "Rally", "Race", "Trip"),
    ),
}
"""By theme, or else by layout."""
_IN_OTHER_LANGUAGES = {  # not a message
    "de": {
        "maze": "Nebelsee, Silberbucht, Heideinseln, Mondsee, Otterbucht, Kieselufer, Distelinseln",
        "sea": "Rabenfjord, Frostmeer, Donnersund, Bernsteinsee, Drachenfjord, Eisenmeer, Wolfssund",
        "race": "Kleerennen, Blumenpfad, Brombeerweg, Sonnenlauf, Wiesenrennen, Farnpfad, Mohnweg",
        "space": "Kometenjagd, Mondflug, Sternenreise, Meteorjagd, Galaxienflug, Raketenrennen, Planetenreise",
        "jungle": "Tigerpfad, Affenjagd, Smaragdsuche, Tukansafari, Tempelpfad, Wilde Safari, Lianenweg",
        "candy": "Karamellgasse, Zuckerpfad, Bonbonjagd, Kirschweg, Keksgasse, Minzpfad, Kakaorennen",
        "classroom": "Bleistiftrennen, Pausenrallye, Buntstiftjagd, Schulausflug, "
        "Kreiderallye, Schlaue Köpfe, Klassenfahrt",
    },
    "es": {
        "maze": "Lago de Niebla, Costa de Plata, Islas del Brezo, Cala de la Luna, "
        "Lago Escondido, Cala Serena, Islas del Cardo",
        "sea": "Fiordo del Cuervo, Mar de Hielo, Paso del Trueno, Mar de Ámbar, "
        "Fiordo del Dragón, Mar de Hierro, Paso del Lobo",
        "race": "Ruta del Trébol, Senda Florida, Camino de Moras, Carrera del Sol, "
        "Paseo del Prado, Senda del Bosque, Ruta Amapola",
        "space": "Tras el Cometa, Carrera Lunar, Misión Cósmica, Ruta Meteoro, "
        "Viaje Galáctico, Misión Cohete, En Órbita",
        "jungle": "Senda del Tigre, Ruta del Mono, Selva Esmeralda, Safari Tucán, "
        "Ruta del Templo, Safari Salvaje, Entre Lianas",
        "candy": "Calle Caramelo, Senda de Azúcar, Ruta Gominola, Paseo Cereza, "
        "Calle Turrón, Senda de Menta, Ruta del Cacao",
        "classroom": "Ruta del Lápiz, Rally del Recreo, Viaje de Colores, Carrera Escolar, "
        "Rally de Tiza, Mentes Listas, Suena el Timbre",
    },
    "fr": {
        "maze": "Loch des Brumes, Rives d’Argent, Îles aux Bruyères, Baie de la Lune, "
        "Loch des Loutres, Baie des Galets, Îles aux Chardons",
        "sea": "Fjord du Corbeau, Mer de Givre, Cap Tonnerre, Mer d’Ambre, "
        "Fjord du Serpent, Mer de Fer, Détroit du Loup",
        "race": "Course au Trèfle, Sentier fleuri, Chemin des Mûres, Course au Soleil, "
        "Balade des Prés, Sentier des Bois, Tour du Jardin",
        "space": "Cap sur la Comète, Course lunaire, Quête cosmique, Mission Météore, "
        "Voyage étoilé, Mission Fusée, En orbite",
        "jungle": "Piste du Tigre, Piste des Singes, Forêt d’Émeraude, Safari Toucan, "
        "Quête du Temple, Safari sauvage, Piste des Lianes",
        "candy": "Rue Caramel, Sentier sucré, Ruée aux Bonbons, Allée des Cerises, "
        "Rue du Nougat, Sentier Menthe, Route du Cacao",
        "classroom": "Course Crayon, Rallye Récré, Tour des Couleurs, Sortie scolaire, "
        "Rallye Craie, Les Petits Malins, Vive la Rentrée",
    },
}
"""Whole titles, since their words do not combine freely."""


def title_for(brief: Brief, language: Language = "en") -> str:
    """The English lists' lengths have no common factor, so neighboring seeds differ in both words."""
    kind = brief.theme if brief.theme in _NAMES else GAMES[brief.game].habits.layout
    names = _NAMES[kind] if language == "en" else (_IN_OTHER_LANGUAGES[language][kind].split(", "),)
    return brief.title or " ".join(words[brief.seed % len(words)] for words in names)
