import type { ChapterWords } from './card-words';

export const NUMBERING_THE_STONES: ChapterWords = {
  title: 'Numbering the Stones',
  pages: [
    {
      id: 'four-thousand-and-six',
      title: 'Four Thousand and Six',
      excerpt: 'I shall put it back just as he had it.',
      fullText: `The Board will move one building, and you have chosen the chapel, so here I am. People ask how a thing like that is done. You paint a number on every stone. You take off the last one they put on, and then the last but one. By and by you are going backwards through somebody’s working days: here he was fresh, here it was Friday, here he had a new boy mixing. In the north wall I came to a whole week when he was unhappy. I shall put it back just as he had it.
— Zofia Brandt, mason`,
      abilityNames: { emotionalGrowth: 'Course by Course' },
    },
    {
      id: 'the-back-of-the-angel',
      title: 'The Back of the Angel',
      excerpt: 'I said certainly not, it’s private.',
      fullText: `We got the angel down from over the door, where she has had her back against the wall for three hundred years. I expected rough tooling. Anyone would leave it rough. But he has done every feather, right in to the spine, and below the left wing, where it would chafe, he has given her a small darn in her gown. My men took their caps off, then pretended it was the heat. The minister wants her put up the other way round so people can see. I said certainly not, it’s private.
— Zofia Brandt`,
      abilityNames: { themeBonus: 'Unseen Work', drawCard: 'Face to the Wall' },
    },
    {
      id: 'number-1-212',
      title: 'Number 1,212',
      excerpt: 'She said good, then I wouldn’t have much to unlearn.',
      fullText: `I was only there because school said I might as well be. I was holding the paint. And I said, that one’s upside down, and she said, it’s a plain block, how can it be upside down, and I said I don’t know, it just looks uncomfortable. She wet it and looked at the grain for ages. Then she asked what else I was good at, and I said nothing, ask anyone. She said good, then I wouldn’t have much to unlearn. I start Monday. I have to get boots.
— Denny Garrity`,
      abilityNames: { drawCard: 'An Eye for It' },
    },
    {
      id: 'stopping-the-clock',
      title: 'Stopping the Clock',
      excerpt: 'It was twenty past eleven all day.',
      fullText: `You do it with one finger. I had thought there would be more to it. I let down the weights and packed the wheels in sheep’s wool, and at the bottom of the case I found what Grandfather dropped: a humbug, worn to a wafer, leaning on the works. Then I came down into the street. No one knew whether it was dinner time. The school stayed in, the bus did not like to leave, and two women at the pump went on talking until they had actually finished. It was twenty past eleven all day.
— Tobit Crake`,
      abilityNames: { emotionalGrowth: 'Between Ticks', gainWisdom: 'An Hour in Hand' },
      reflectionQuestion: 'If every clock stopped for an afternoon, what would you do with it?',
      quickAnswers: ['Sleep', 'Finish a conversation', 'Walk until it got dark'],
    },
    {
      id: 'riddle',
      title: 'Riddle',
      excerpt: 'I stayed where I hung, and you can’t think how far I went.',
      fullText: `I have a lip and have never been kissed,
a shoulder, a waist, and no arm and no wrist.
I was born in a pit, in a field, in a flame,
out of spoons that were given by people who came.

I have one word. I have said it for brides,
for fire, for the drowned, and for Tuesdays besides,
and each of you heard it and knew what I meant.
I stayed where I hung, and you can’t think how far I went.

Now I sit in the grass with my mouth to the clay.
Lay your hand on me, child. It has not gone away.
— Found tied to the bell`,
      abilityNames: {},
    },
    {
      id: 'evensong-no-roof',
      title: 'Evensong, No Roof',
      excerpt: 'The plate came back with elevenpence and a sycamore key.',
      fullText: `The walls being down to the sills, I had meant to cancel, but they came anyway and went in by the place where the door was. Everyone sat in their usual spot. Nobody stepped over the wall, even the boys. I have preached for twenty years at a damp patch above the gallery, and without it I lost my thread, and we all just sat while some geese went over. Afterwards Mrs Marsh said it was the best I had ever given. The plate came back with elevenpence and a sycamore key.
— The Rev. Amos Lyle`,
      abilityNames: { drawCard: 'Open to the Sky' },
    },
    {
      id: 'a-head-for-heights',
      title: 'A Head for Heights',
      excerpt: 'Close to, the cock has a bullet hole and a very silly expression.',
      fullText: `Somebody had to go up the last of the tower for the weathercock and Miss Brandt looked at me. I said I was scared. She said she’d been scared every working day for thirty years and it was the ones who weren’t that she’d had to write to the mothers of. She said, take it up with you, it’s got good hands. So we both went. It’s true, it never let go of a rung the whole way. Close to, the cock has a bullet hole and a very silly expression.
— Denny Garrity`,
      abilityNames: { emotionalGrowth: 'Three Points of Contact' },
      reflectionQuestion: 'Which of your fears has turned out to have good hands?',
      quickAnswers: ['Fear of falling', 'Fear of looking foolish', 'Fear of letting someone down'],
    },
    {
      id: 'the-black-nail',
      title: 'The Black Nail',
      excerpt: 'There is already a thin pink rim of afterwards.',
      fullText: `Denny Garrity has dropped number 2,930 on his thumb. I have told him what I tell them all: the black will grow out from the bottom at about the rate that America is moving away from us, and nothing he does will hurry it. He asked when it would be gone. I worked it out and said, about when we leave. Now people stop him in the street to look. They turn his hand to the light and say, oh, a good while yet. There is already a thin pink rim of afterwards.
— Nurse Kovac`,
      abilityNames: { emotionalGrowth: 'Growing Out' },
    },
    {
      id: 'forwarding-address',
      title: 'Forwarding Address',
      excerpt: 'I have delivered to worse addresses on less.',
      fullText: `There were nine swallows’ nests in the chapel porch, and their owners left for Africa in September without a word to me. It has been on my mind. They will come six thousand miles to a particular beam and there will be a patch of air. I have had a word with the mason and she has numbered the nests, 9a to 9i, and laid them in a hatbox. The new site is half a mile off and three hundred feet up. I have delivered to worse addresses on less.
— Sam Tuck`,
      abilityNames: {},
    },
    {
      id: 'what-was-in-the-wall',
      title: 'What Was in the Wall',
      excerpt: 'We have put the Wednesday in the bottle, with interest.',
      fullText: `Behind the foundation stone, a bottle, and in the bottle a paper. The whole village came to hear it read. We were hoping, I think, for something that would bear on our situation. It says: Jn. Tarrant laid this and was not paid for the Wednesday. It is very cold. Whoever you are I expect you have it easier. There was a silence, and then the Colonel sent his hat round. We have put the Wednesday in the bottle, with interest.
— Dorcas Pell`,
      abilityNames: { emotionalGrowth: 'To Whom It May Concern' },
      reflectionQuestion: 'What would you put in a wall for someone three centuries off?',
      quickAnswers: ['A complaint', 'A recipe', 'An apology'],
    },
    {
      id: 'damson-cheese',
      title: 'Damson Cheese',
      excerpt: 'Keeps ten years, and gets darker.',
      fullText: `Take all the damsons, since there is no next year to leave any for. Stew them. Push them through a sieve with the back of a spoon, thinking of the Minister. Add their weight in sugar. Now stand and stir for three hours while it spits at you, and do not let anyone take a turn, or tell you that you are upset. It is done when the spoon leaves a road across the pan and the road stays open. Keeps ten years, and gets darker. Very good with cold mutton.
— Peg Sorrel`,
      abilityNames: { drawCard: 'Rolling Boil' },
    },
  ],
};
