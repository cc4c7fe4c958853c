// Images and models as other programs write them.

#include "engine/assets/image.h"
#include "engine/assets/model.h"
#include "support/fakes.h"

namespace {

using namespace kiln;
using namespace support;

Result<Image> drawSvg(std::string_view body) {
    return decodeImage("a.svg", concat(R"(<?xml version="1.0"?><svg width="8" height="8">)", body, "</svg>"));
}

/// Of the middle of the image, as 0xRRGGBBAA.
std::uint32_t middleOf(std::string_view body) {
    const Result<Image> image = drawSvg(body);
    EXPECT_EQ(image.error().message, "");
    std::uint32_t color = 0;
    for (int channel = 0; channel < 4 && image; ++channel) {
        color = color << 8 | image->rgba[(4 * 8 + 4) * 4 + channel];
    }
    return color;
}

std::string svgSquare(std::string_view attributes) {
    return concat(R"(<rect width="8" height="8" )", attributes, "/>");
}

TEST(Svg, HasTheSizeThatItStatesOrElseThatOfItsShapes) {
    const auto sizeOf = [](std::string_view page) {
        const Result<Image> image = decodeImage("a.svg", concat("<svg ", page, ">", svgSquare(""), "</svg>"));
        EXPECT_TRUE(image && image->rgba[3] == 255) << page;
        return image ? image->size : glm::ivec2(0);
    };
    EXPECT_EQ(sizeOf(R"(width="1in" height="20")"), glm::ivec2(96, 20));
    EXPECT_EQ(sizeOf(R"(width="100%" height="100%" viewBox="0 0 30 40")"), glm::ivec2(30, 40));
    EXPECT_EQ(sizeOf(R"(width="12")"), glm::ivec2(12, 8));
    EXPECT_EQ(sizeOf(""), glm::ivec2(8, 8));
    EXPECT_THAT(drawSvg("<g/>").error().message, HasSubstr("with shapes in it"));
}

TEST(Svg, TakesItsColoursFromWhereverTheyAreWritten) {
    for (const std::string& body : {
             "<style>.a{fill:#ff8c00;}</style>" + svgSquare(R"(class="a" fill="red")"),
             svgSquare(R"(class="b a")") +
                 "<defs><style><![CDATA[ /* */ .a{fill:red} .c, .b { fill: #FF8C00 } ]]></style></defs>",
             "<style>#x{fill:#ff8c00} .a{fill:red} rect{fill:blue}</style>" +
                 svgSquare(R"(id="x" class="a")"),
             "<style>.a{fill:red}</style>" + svgSquare(R"(style="fill:#ff8c00" fill="blue" class="a")"),
             "<g color='#ff8c00'>" + svgSquare("fill='currentColor'") + "</g>",
             "<a fill='#ff8c00'>" + svgSquare("fill='inherit'") + "</a>",
             svgSquare("fill='DarkOrange'"),
             "<linearGradient id='a'><stop stop-color='#ff8c00'/></linearGradient><linearGradient id='b' "
             "href='#a'/>" +
                 svgSquare("fill=\"url('#b')\""),
         }) {
        EXPECT_EQ(middleOf(body), 0xFF8C00FF) << body;
    }
}

TEST(Svg, DrawsNothingThatIsHiddenOrOnlyDefined) {
    const std::string black = svgSquare("");
    for (const std::string& extra :
         {"<clipPath id='c'>" + black + "</clipPath>", "<symbol>" + black + "</symbol>",
          "<!-- > " + black + " -->", "<g visibility='hidden'>" + black + "</g>",
          svgSquare("fill='transparent'"),
          std::string("<g style='display:none'><text>notes</text><image/></g>")}) {
        EXPECT_EQ(middleOf(svgSquare("fill='red'") + extra), 0xFF0000FF) << extra;
    }
}

TEST(Svg, MayBeClippedToItsOwnFrame) {
    EXPECT_EQ(middleOf(svgSquare("fill='red' clip-path='url(#c)'") + "<defs><clipPath id='c'>" +
                       svgSquare("") + "</clipPath></defs>"),
              0xFF0000FF);
}

TEST(Svg, MultipliesOpacitiesAndSpreadsAGradientOverItsShape) {
    EXPECT_NEAR(middleOf("<g opacity='0.5'>" + svgSquare("opacity='50%'") + "</g>"), 64, 1);
    EXPECT_NEAR(middleOf(svgSquare("fill-opacity='25%'")), 64, 1);
    const std::uint32_t blend =
        middleOf("<linearGradient id='a' x1='0' x2='1'><stop offset='0' stop-color='#000'/>"
                 "<stop offset='1' stop-color='#f00'/></linearGradient>" +
                 svgSquare("fill='url(#a)'"));
    EXPECT_NEAR(blend >> 24, 135, 16);
}

TEST(Svg, IsRefusedForEachFeatureThatWouldBeDrawnWrong) {
    for (const auto& [body, feature] : std::vector<std::pair<std::string, std::string>>{
             {"<text>Hi</text>", "text"},
             {"<image href='a.png'/>", "an embedded image"},
             {"<use href='#a'/>", "a clone"},
             {"<svg></svg>", "one SVG inside another"},
             {"<clipPath id='c'><circle r='2'/></clipPath>" + svgSquare("clip-path='url(#c)'"),
              "a clipping path"},
             {"<style>.a{mask:url(#m)}</style>" + svgSquare("class='a'"), "a mask"},
             {svgSquare("style='filter:url(#f)'"), "a filter"},
             {svgSquare("style='mix-blend-mode:multiply'"), "a blend mode"},
             {svgSquare("marker-end='url(#m)'"), "a marker"},
             {svgSquare("stroke='red' paint-order='stroke'"), "a stroke behind its fill"},
             {"<linearGradient spreadMethod='reflect'/>", "a gradient that repeats"},
             {"<pattern id='p'/>" + svgSquare("fill='url(#p)'"), "a pattern"},
             {svgSquare("fill='hsl(9, 50%, 50%)'"), "the colour 'hsl(9, 50%, 50%)'"},
             {"<style>g > rect{fill:red}</style>", "the style rule 'g > rect'"},
         }) {
        EXPECT_THAT(drawSvg(svgSquare("") + body).error().message,
                    AllOf(HasSubstr("a.svg: it has " + feature), HasSubstr("export as PNG")));
    }
}

struct ExportedArt : testing::Test, RecordingLog {
    static constexpr const char* corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

    MemoryFiles files;
    AssetCache cache{files, log};

    Model::Triangle firstTriangleOf(const std::string& obj) {
        files.contents["a.obj"] = obj;
        problems.clear();
        cache.clear();
        return cache.get("a.obj", modelKind())->triangles.front();
    }
};

TEST_F(ExportedArt, APngTakesThePlaceOfAnSvgThatIsGone) {
    files.contents["logo.png"] = encodePng({{1, 1}, {1, 2, 3, 4}});
    EXPECT_THAT(cache.get("logo.svg", imageKind())->rgba, ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(problems, IsEmpty());
}

TEST(Png, NamesItsSizeOrItsFormatAsTheCause) {
    const auto strip = [](int width) {
        return encodePng({{width, 1}, std::vector<std::uint8_t>(std::size_t{4} * width)});
    };
    EXPECT_TRUE(decodeImage("a.png", strip(4096)));
    EXPECT_EQ(decodeImage("a.png", strip(4097)).error().message,
              "a.png: each side must be from 1 to 4096 pixels; this is 4097 by 1");
    EXPECT_THAT(decodeImage("a.png", "\xFF\xD8\xFF\xE0").error().message, HasSubstr("export it as PNG"));
}

TEST_F(ExportedArt, AModelIsTheSameHoweverItsTextWasSaved) {
    for (const char* obj :
         {"\uFEFFv 0 0 0\nv 1 0 0\nv 0 1 0\nv 9 9 9\nf 1 2 3", "v 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3",
          "\u00A0v\t0 0 0 # first\nv 1 0 0\nv 0 1 0\ng\nf 1 2 \\\n 3 # last"}) {
        EXPECT_THAT(firstTriangleOf(obj).corners,
                    ElementsAre(glm::vec3(0), glm::vec3(1, 0, 0), glm::vec3(0, 1, 0)));
        EXPECT_THAT(problems, IsEmpty());
    }
}

TEST_F(ExportedArt, AModelTakesTheColoursOfItsVertices) {
    for (const char* orange : {" 1 0.2 0\n", " 255 51 0\n"}) {
        const std::string obj = concat("v 0 0 0", orange, "v 1 0 0", orange, "v 0 1 0", orange, "f 1 2 3");
        EXPECT_LT(glm::distance(firstTriangleOf(obj).material.color, glm::vec3(1, 0.2F, 0)), 1e-4);
    }
}

TEST_F(ExportedArt, AModelFindsItsMaterialsInEveryFileThatItNames) {
    files.contents = {{"a.mtl", "newmtl other\nKd 0 0 1"}, {"my b.mtl", "\uFEFFnewmtl red\nKd 1 0 0"}};
    for (const char* line :
         {"mtllib a.mtl my b.mtl\n", "mtllib a.mtl\nmtllib\tmy b.mtl\n", "\uFEFFmtllib my b.mtl\n"}) {
        EXPECT_EQ(firstTriangleOf(concat(line, corners, "usemtl red\nf 1 2 3")).material.color,
                  glm::vec3(1, 0, 0));
        EXPECT_THAT(problems, IsEmpty());
    }
}

TEST_F(ExportedArt, AModelThatWouldLookWrongNamesTheCause) {
    files.contents["a.mtl"] = "newmtl bark\nmap_Kd bark.png\nnewmtl bytes\nKd 200 0 0";
    for (const auto& [line, cause] : std::vector<std::pair<const char*, const char*>>{
             {"mtllib a.mtl\nusemtl bark", "'bark' has a texture, which is not drawn"},
             {"mtllib a.mtl\nusemtl bytes", "'bytes' has a Kd above 1"},
             {"mtllib a.mtl\nusemtl leaf", "'leaf' ] not found"},
             {"mtllib gone.mtl", "its colours are in gone.mtl, which is not beside it"},
             {"v 0,5 0 0", "a.obj:4: a number has a comma"},
             {"v nan 0 0", "a.obj:4: expected three numbers"},
             {"v 1e30 0 0", "1,000 km"},
         }) {
        firstTriangleOf(concat(corners, line, "\nf 1 2 3"));
        EXPECT_THAT(problems, ElementsAre(HasSubstr(cause)));
    }
}

} // namespace
